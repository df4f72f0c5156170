import { type CommandOf, ok, type Result, refused, type Seat } from "@affray/protocol";
import { playerOf } from "../../fight/roster.ts";
import { stateOfSeat, updateSeat } from "../../fight/seats.ts";
import type { Answer, OpenQuestion, Work } from "../../fight/work.ts";
import { ACCEPTED, type Decision, type Verdict } from "../decision.ts";
import { run } from "../work.ts";

export function answer(decision: Decision, command: CommandOf<"answer">, seat: Seat): Verdict {
  const { fight } = decision;
  const question = fight.work?.questions.find(({ id }) => id === command.question);
  if (!fight.work || !question) return refused("stale", "That question is no longer open.");
  if (seat.role !== "referee" && (question.combatant === null || playerOf(fight, question.combatant) !== seat.id)) {
    return refused("forbidden", "That question is for someone else.");
  }
  const given = readAnswer(question, command);
  if (!given.ok) return given;
  takeAnswers(decision, fight.work, { [question.id]: given.value });
  return ACCEPTED;
}

export function takeDefaults(decision: Decision, work: Work): void {
  takeAnswers(decision, work, Object.fromEntries(work.questions.map((question) => [question.id, defaultOf(question)])));
}

export function setPolicy(decision: Decision, { type: _, ...change }: CommandOf<"policy">, seat: Seat): Verdict {
  const { fight, ruleset } = decision;
  for (const [id, wish] of Object.entries(change.topics ?? {})) {
    const topic = ruleset.topics.find((topic) => topic.id === id);
    const known = ruleset.topics.map((topic) => topic.id).join(", ") || "none";
    if (!topic)
      return refused(
        "invalid",
        `command.topics has no topic "${id.slice(0, 60)}" (known: ${known}).`,
        "command.topics",
      );
    const wishes = ["ask", "default", ...topic.answers.map((answer) => answer.id)];
    if (!wishes.includes(wish))
      return refused("invalid", `command.topics.${id} must be one of: ${wishes.join(", ")}.`, `command.topics.${id}`);
  }
  const former = stateOfSeat(fight, seat).policy;
  const { realDice = former.realDice, ask = former.ask } = change;
  updateSeat(fight, seat, { policy: { realDice, ask, topics: { ...former.topics, ...change.topics } } });
  return ACCEPTED;
}

/** Questions asked together are shown together, so that nobody types real dice knowing the others'. */
function takeAnswers(decision: Decision, work: Work, given: Work["answers"]): void {
  const answered = {
    ...work,
    answers: { ...work.answers, ...given },
    questions: work.questions.filter(({ id }) => !(id in given)),
  };
  decision.fight.work = answered;
  if (answered.questions.length === 0) run(decision, answered);
}

function defaultOf(question: OpenQuestion): Answer {
  return question.type === "choice" ? question.default : null;
}

function readAnswer(question: OpenQuestion, { faces, choice }: CommandOf<"answer">): Result<Answer> {
  if (faces === undefined && choice === undefined) return ok(defaultOf(question));
  if (question.type === "choice") {
    const ids = question.choices.map(({ id }) => id);
    if (faces === undefined && choice !== undefined && ids.includes(choice)) return ok(choice);
    return refused("illegal", `This question takes a choice, one of: ${ids.join(", ")}.`);
  }

  const { sides } = question;
  if (choice !== undefined || faces?.length !== sides.length) {
    return refused(
      "illegal",
      `This question takes ${sides.length} ${sides.length === 1 ? "face" : "faces"}, one for each die.`,
    );
  }
  const wrong = faces.findIndex((face, index) => face < 1 || face > (sides[index] ?? 0));
  if (wrong < 0) return ok(faces);
  return refused(
    "illegal",
    `A d${sides[wrong]} cannot show ${faces[wrong]}. Give the bare face, from 1 to ${sides[wrong]}.`,
  );
}
