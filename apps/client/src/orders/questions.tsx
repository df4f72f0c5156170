import "./orders.css";
import type { CommandOf, Question } from "@affray/protocol/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../fight/table.ts";
import { diceText } from "../log/dice.tsx";
import { OptionButton } from "../ui/controls.tsx";
import { useAttempt } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";

type Reply = Pick<CommandOf<"answer">, "faces" | "choice">;

/** The open questions that this seat may answer: its own first and, for the referee, everyone else's after. */
export function Questions() {
  const { prompt, seat } = useTable();
  const isOwn = (question: Question) => (question.seat ?? seat.id) === seat.id;
  const questions = (prompt?.questions ?? []).toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return (
    <>
      {questions.map((question) => (
        <QuestionCard key={question.id} question={question} own={isOwn(question)} />
      ))}
    </>
  );
}

function QuestionCard({ question, own }: { question: Question; own: boolean }) {
  const { send, presence } = useTable();
  const { busy, refusal, run } = useAttempt();
  const answer = (reply: Reply) => run(() => send({ type: "answer", question: question.id, ...reply }));
  const card = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (own && !card.current?.previousElementSibling) card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const asked = presence?.seats.find(({ id }) => id === question.seat)?.name ?? "a player";

  return (
    <fieldset
      ref={card}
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

const MOST_KEYS = 20;

function facesIn(text: string): number[] {
  return (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
}

/** The bare faces, one key for each die, sent with the last. They can also be typed. */
function Keypad({ sides, own, onAnswer }: { sides: number[]; own: boolean; onAnswer: (reply: Reply) => void }) {
  const [typed, setTyped] = useState("");
  const entered = facesIn(typed).length < sides.length ? facesIn(typed) : [];
  const nextDie = sides[entered.length] ?? 0;

  function press(face: number) {
    const faces = [...entered, face];
    setTyped(faces.join(" "));
    if (faces.length === sides.length) onAnswer({ faces });
  }

  return (
    <>
      {own && nextDie <= MOST_KEYS && (
        <div class={nextDie % 5 === 0 ? "keypad by-five" : "keypad"}>
          {Array.from({ length: nextDie }, (_, index) => (
            <button key={index} type="button" onClick={() => press(index + 1)}>
              {index + 1}
            </button>
          ))}
        </div>
      )}
      <form
        class="row inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer({ faces: facesIn(typed) });
        }}
      >
        <input
          aria-label={`The faces of ${diceText(sides)}, with no modifiers`}
          placeholder={`Bare ${diceText(sides)}`}
          inputMode={sides.length === 1 ? "numeric" : "text"}
          required
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">Enter</button>
        <button type="button" onClick={() => onAnswer({})}>
          {own ? "Roll for me" : "Roll for them"}
        </button>
      </form>
    </>
  );
}
