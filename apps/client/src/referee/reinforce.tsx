import type { Combatant, View } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { useFight } from "../session/fight-context.ts";
import { countOrDice } from "../ui/count.ts";
import { withFieldLabel } from "../ui/field-labels.ts";
import { RequestButton } from "../ui/request-controls.tsx";

export function Reinforce({ combatant }: { combatant: Combatant }) {
  const { view, send } = useFight();
  const [count, setCount] = useState("1");
  const hidden = combatant.hidden ?? false;
  const copy = () => send({ type: "copy", combatant: combatant.id, count: countOrDice(count), hidden });
  return (
    <div class="reinforce row">
      <input
        aria-label="How many more, as a number or dice"
        value={count}
        onInput={({ currentTarget }) => setCount(currentTarget.value)}
      />
      <RequestButton class="more" request={async () => withFieldLabel(await copy(), "The number")}>
        More of these
      </RequestButton>
      <small>{hidden ? "They arrive hidden, and wait until revealed." : whenNewcomersAct(view)}</small>
    </div>
  );
}

export function whenNewcomersAct({ phase, heading }: View): string {
  if (phase === "lobby") return "They are there from the start.";
  return phase === "questions" ? "They arrive when this round is over." : `They take orders at once: ${heading}.`;
}
