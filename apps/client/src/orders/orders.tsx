import type { CombatantPrompt, Order } from "@affray/protocol/client";
import { useTable } from "../fight/table.ts";
import { Icon } from "../ui/icon.tsx";
import { RequestSwitch } from "../ui/request-controls.tsx";
import { useAttempt } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { ActionPicker } from "./action-picker.tsx";

/** One combatant's orders for `step`. An order names the step that was on show, so a stale tap is refused. */
export function Orders({ prompt, step }: { prompt: CombatantPrompt; step: number }) {
  const { view, send } = useTable();
  const { busy, refusal, run } = useAttempt();
  const { id: combatant, order, standing, actions = [] } = prompt;
  const present = order ?? standing;
  const give = ({ action, args }: Order, keepGoing?: boolean) =>
    send({ type: "order", step, combatant, action, args, keepGoing });

  return (
    <div class="stack orders">
      {busy && (
        <p class="seal pending" role="status">
          <Icon name="hourglass" /> Sending your order…
        </p>
      )}
      {!busy && order && (
        <p class="seal" role="status">
          <Icon name="check" />
          <span>
            <small>Sealed</small> {order.text}
          </span>
        </p>
      )}
      {!busy && !order && standing && (
        <button
          type="button"
          class={view.waiting.combatants.includes(combatant) ? "primary standing" : "standing"}
          onClick={() => run(() => give(standing))}
        >
          <small>Standing order</small> {standing.text}
        </button>
      )}
      <RefusalNote refusal={refusal} />
      {present && (
        <RequestSwitch
          on={prompt.keepGoing}
          request={(on) => (on ? give(present, true) : send({ type: "halt", combatant }))}
        >
          Keep going until something changes
        </RequestSwitch>
      )}
      <details class="fold choices" open={!order}>
        <summary hidden={!order}>Change the order</summary>
        <div class="stack">
          <ActionPicker actions={actions} last={present} onChoose={(chosen, close) => run(() => give(chosen), close)} />
        </div>
      </details>
    </div>
  );
}
