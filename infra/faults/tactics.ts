import type { Command, Prompt, View } from "@affray/protocol";
import type { Random } from "./random.ts";

/** How a table plays. At a `deadlines` table, one player never gives an order. */
export const STYLES = ["plain", "deadlines", "questions", "undo"] as const;
export type Style = (typeof STYLES)[number];

interface Situation {
  view: View;
  prompt: Prompt;
  style: Style;
  random: Random;
}

/** What a bot does next, if anything. It sees only its own view and prompt, which may be out of date. */
export type Tactic = (situation: Situation) => Command | undefined;

export const refereeTactic: Tactic = ({ view, prompt, style, random }) => {
  const { step, phase, waiting } = view;
  if (style === "deadlines" && view.pace.deadlineSeconds === null) return { type: "pace", deadlineSeconds: 1 };
  if (phase === "lobby") return { type: "start" };
  if (style === "undo" && random.oneIn(6)) return { type: "undo" };
  // With no step, this is refused during questions and valid just after, so a delayed copy could wrongly be applied.
  if (style === "questions" && random.oneIn(4)) return { type: "resolve" };

  const question = prompt.questions.find(({ seat }) => !seat);
  if (question) return { type: "answer", question: question.id };
  return phase === "orders" && waiting.referee ? { type: "ready", step } : undefined;
};

export function playerTactic({ idle }: { idle: boolean }): Tactic {
  return ({ view, prompt, style, random }) => {
    const free = view.combatants.filter(({ player, seat }) => player && !seat);
    if (prompt.combatants.length === 0 && free.length > 0) return { type: "claim", combatant: random.pick(free).id };
    if (style === "questions" && !prompt.policy.realDice) return { type: "policy", realDice: true, ask: true };
    if (idle) return undefined;

    const [question] = prompt.questions;
    if (question) {
      const faces = question.type === "dice" ? question.sides.map((sides) => random.between(1, sides)) : undefined;
      return { type: "answer", question: question.id, faces };
    }
    const awaited = prompt.combatants.find(({ id }) => view.waiting.combatants.includes(id));
    if (!awaited?.standing) return undefined;
    const { action, args } = awaited.standing;
    return { type: "order", step: prompt.step, combatant: awaited.id, action, args };
  };
}
