import type { CommandOf } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { diceText } from "../log/dice.tsx";

export type Reply = Pick<CommandOf<"answer">, "faces" | "choice">;

const MOST_KEYS = 20;

/** A real d10 shows 0 for 10, and a d100 shows 00 for 100. */
function facesIn(text: string, sides: number[]): number[] {
  return (text.match(/-?\d+(\.\d+)?/g) ?? []).map((typed, index) => {
    const [face, die] = [Number(typed), sides[index]];
    return face === 0 && (die === 10 || die === 100) ? die : face;
  });
}

/** Takes real dice without modifiers: one key press for each die, sent after the last. They can also be typed. */
export function Keypad({ sides, own, onAnswer }: { sides: number[]; own: boolean; onAnswer: (reply: Reply) => void }) {
  const [typed, setTyped] = useState("");
  const typedFaces = facesIn(typed, sides);
  const entered = typedFaces.length < sides.length ? typedFaces : [];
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
          onAnswer({ faces: typedFaces });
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
