import type { Action, Arg, Args, Slot } from "@affray/protocol/client";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { toggled } from "../combatant/lists.ts";
import type { Aim } from "../fight/session.ts";
import { useTable } from "../fight/table.ts";
import type { Filling } from "./filling.ts";
import { allows, argsOf, decidingSlot, firstFilling, idsIn, isOpen, pointIn } from "./filling.ts";
import { SlotInput } from "./slot-input.tsx";

interface FormProps {
  action: Action;
  lastArgs: Args | undefined;
  onChoose: (args: Args) => void;
  onBack: () => void;
}

type Fill = (slot: Slot, value: Arg | undefined) => void;

/** An action's blanks. Those that may stay empty are folded away, and the field takes taps for the rest. */
export function ActionForm({ action, lastArgs, onChoose, onBack }: FormProps) {
  const { session } = useTable();
  const [filling, setFilling] = useState(() => firstFilling(action, lastArgs));
  const deciding = decidingSlot(action);
  const others = action.slots.filter((slot) => slot !== deciding && isOpen(slot));
  const required = others.filter(({ optional }) => !optional);
  const extras = others.filter(({ optional }) => optional);
  const [extrasOpen, setExtrasOpen] = useState(!deciding || extras.some(({ name }) => filling[name] !== undefined));

  const note: Fill = (slot, value) => setFilling({ ...filling, [slot.name]: value });
  const decide: Fill = (slot, value) => onChoose(argsOf({ ...filling, [slot.name]: value }));
  const fill: Fill = (slot, value) => (slot === deciding ? decide : note)(slot, value);

  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    const aim = aimAt([...(deciding ? [deciding] : []), ...(extrasOpen ? others : required)], filling, fill);
    session.aim.value = aim;
    return () => {
      if (session.aim.peek() === aim) session.aim.value = undefined;
    };
  }, [action, filling, extrasOpen]);

  const input = (slot: Slot) => (
    <SlotInput
      key={slot.name}
      slot={slot}
      deciding={slot === deciding}
      value={filling[slot.name]}
      onChange={(value) => (slot.type === "point" ? note : fill)(slot, value)}
    />
  );
  return (
    <form
      ref={form}
      class="action-form stack"
      tabIndex={-1}
      aria-label={action.label}
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(argsOf(filling));
      }}
    >
      <div class="row spread">
        <b>{action.label}</b>
        <button type="button" class="quiet small" onClick={onBack}>
          Back
        </button>
      </div>
      {action.detail && <small>{action.detail}</small>}
      {required.length > 0 && <div class="columns">{required.map(input)}</div>}
      {extras.length > 0 && (
        <details class="fold" open={extrasOpen} onToggle={({ currentTarget }) => setExtrasOpen(currentTarget.open)}>
          <summary>More choices</summary>
          <div class="columns">{extras.map(input)}</div>
        </details>
      )}
      {deciding && input(deciding)}
      {(!deciding || deciding.type === "point") && (
        <button type="submit" class="primary">
          {action.label}
        </button>
      )}
    </form>
  );
}

/** A tap on a token fills the first slot that takes combatants, and a tap on the floor the first that takes a point. */
function aimAt(slots: Slot[], filling: Filling, fill: Fill): Aim {
  const aim: Aim = {};
  const point = slots.find((slot) => slot.type === "point");
  if (point) aim.reach = { ...point, chosen: pointIn(filling[point.name]), onChoose: (at) => fill(point, at) };
  const target = slots.find(({ type }) => type === "combatant" || type === "combatants");
  if (target) {
    aim.onPick = (id) => {
      if (allows(target, id)) fill(target, target.type === "combatant" ? id : toggled(idsIn(filling[target.name]), id));
    };
  }
  return aim;
}
