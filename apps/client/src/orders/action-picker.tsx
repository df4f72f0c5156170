import "./orders.css";
import type { Action, Args, Order } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { OptionButton } from "../ui/controls.tsx";
import { ActionForm } from "./action-form.tsx";
import { isOpen } from "./filling.ts";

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
          <OptionButton
            key={action.id}
            label={action.slots.some(isOpen) ? `${action.label}…` : action.label}
            detail={action.detail}
            onClick={() => pick(action)}
          />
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
