import "./orders.css";
import type { Question } from "@affray/protocol/client";
import { useFight } from "../session/fight-context.ts";
import { OptionButton } from "../ui/controls.tsx";
import { withFieldLabel } from "../ui/field-labels.ts";
import { bringIntoView } from "../ui/focus.ts";
import { useRequest } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { Keypad, type Reply } from "./keypad.tsx";

/** The open questions that this seat may answer: its own first and, for the referee, everyone else's after. */
export function Questions() {
  const { prompt, seat } = useFight();
  const isOwn = (question: Question) => (question.seat ?? seat.id) === seat.id;
  const questions = (prompt?.questions ?? []).toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return (
    <>
      <p class="sr-only" role="status">
        {questions.find(isOwn)?.text}
      </p>
      {questions.map((question, index) => (
        <QuestionCard key={question.id} question={question} own={isOwn(question)} first={index === 0} />
      ))}
    </>
  );
}

function facesLabel([, index]: string[]): string {
  return index ? "Each face" : "The faces";
}

function QuestionCard({ question, own, first }: { question: Question; own: boolean; first: boolean }) {
  const { send, presence } = useFight();
  const { busy, refusal, run } = useRequest({ lastCounts: true });
  const answer = (reply: Reply) =>
    run(async () => withFieldLabel(await send({ type: "answer", question: question.id, ...reply }), facesLabel));
  const asked = presence?.seats.find(({ id }) => id === question.seat)?.name ?? "a player";

  return (
    <fieldset
      ref={own && first ? bringIntoView : undefined}
      class={own ? "question own card stack" : "question card stack"}
      aria-busy={busy}
      aria-label={question.text}
    >
      <h3>{own ? question.rule : `${question.rule}: asked of ${asked}`}</h3>
      <p class="question-text">{question.text}</p>
      {question.type === "dice" ? (
        <Keypad sides={question.sides} own={own} onAnswer={answer} />
      ) : (
        <div class="columns">
          {question.choices.map(({ id, label, ...choice }) => (
            <OptionButton
              key={id}
              {...choice}
              label={id === question.default ? `${label} (default)` : label}
              onClick={() => answer({ choice: id })}
            />
          ))}
        </div>
      )}
      <RefusalNote refusal={refusal} />
    </fieldset>
  );
}
