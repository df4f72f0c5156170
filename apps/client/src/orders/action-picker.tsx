import "./orders.css";
import type { Action, Arg, Args, Order, Slot } from "@affray/protocol/client";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Aim } from "../fight/session.ts";
import { useTable } from "../fight/table.ts";
import { allows, argsOf, decidingSlot, draftOf, isOpen, Option, pointIn, SlotInput, toggled } from "./slots.tsx";

interface PickerProps {
  actions: readonly Action[];
  /** Its choices are offered again. */
  last?: Order;
  /** `close` puts the form away; left open after a refusal, it keeps what was typed. */
  onChoose: (order: Order, close: () => void) => void;
}

/** Any ruleset's actions: the allowed ones as buttons, and the rest greyed with their reasons. */
export function ActionPicker({ actions, last, onChoose }: PickerProps) {
  const [openId, setOpenId] = useState<string>();
  const close = () => setOpenId(undefined);
  const allowed = actions.filter(({ why }) => !why);
  const greyed = actions.filter(({ why }) => why);
  const open = allowed.find(({ id }) => id === openId);

  if (open) {
    const lastArgs = last?.action === open.id ? last.args : undefined;
    const choose = (args: Args) => onChoose({ action: open.id, args }, close);
    return <ActionForm action={open} lastArgs={lastArgs} onChoose={choose} onBack={close} />;
  }

  const pick = (action: Action) =>
    action.slots.some(isOpen) ? setOpenId(action.id) : onChoose({ action: action.id, args: {} }, close);
  return (
    <>
      <div class="columns">
        {allowed.map((action) => (
          <Option key={action.id} label={action.label} detail={action.detail} onClick={() => pick(action)} />
        ))}
      </div>
      {greyed.length > 0 && (
        <ul class="greyed" aria-label="Not possible now">
          {greyed.map(({ id, label, why }) => (
            <li key={id}>
              <b>{label}.</b> {why}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface FormProps {
  action: Action;
  lastArgs: Args | undefined;
  onChoose: (args: Args) => void;
  onBack: () => void;
}

function ActionForm({ action, lastArgs, onChoose, onBack }: FormProps) {
  const { session } = useTable();
  const [draft, setDraft] = useState(() => draftOf(action, lastArgs));
  const form = useRef<HTMLFormElement>(null);
  const deciding = decidingSlot(action);
  const others = action.slots.filter((slot) => slot !== deciding && isOpen(slot));

  const note = (slot: Slot, value: Arg | undefined) => setDraft({ ...draft, [slot.name]: value });
  const decide = (slot: Slot, value: Arg | undefined) => onChoose(argsOf({ ...draft, [slot.name]: value }));
  const fill = (slot: Slot, value: Arg | undefined) => (slot === deciding ? decide : note)(slot, value);

  useLayoutEffect(() => form.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const point = action.slots.find((slot) => slot.type === "point");
    const target = [deciding, ...others].find((slot) => slot?.type === "combatant" || slot?.type === "combatants");
    const aim: Aim = {
      reach: point && { ...point, chosen: pointIn(draft[point.name]), onChoose: (at) => fill(point, at) },
      onPick:
        target &&
        ((id) =>
          allows(target, id) && fill(target, target.type === "combatant" ? id : toggled(draft[target.name], id))),
    };
    session.aim.value = aim;
    return () => {
      if (session.aim.peek() === aim) session.aim.value = undefined;
    };
  }, [action, draft]);

  const input = (slot: Slot) => (
    <SlotInput
      key={slot.name}
      slot={slot}
      deciding={slot === deciding}
      value={draft[slot.name]}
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
        onChoose(argsOf(draft));
      }}
    >
      <div class="row spread">
        <b>{action.label}</b>
        <button type="button" class="quiet small" onClick={onBack}>
          Back
        </button>
      </div>
      {others.length > 0 && <div class="columns">{others.map(input)}</div>}
      {deciding && input(deciding)}
      {(!deciding || deciding.type === "point") && (
        <button type="submit" class="primary">
          {action.label}
        </button>
      )}
    </form>
  );
}
