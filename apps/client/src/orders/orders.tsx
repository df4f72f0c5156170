import type { CombatantPrompt, Order } from "@affray/protocol/client";
import { useFight } from "../session/fight-context.ts";
import { Icon } from "../ui/icon.tsx";
import { RequestSwitch } from "../ui/request-controls.tsx";
import { useRequest } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { ActionPicker } from "./action-picker.tsx";

/** One combatant's orders for `step`. An order names the step that was on screen, so a stale tap is refused. */
export function Orders({ prompt, step }: { prompt: CombatantPrompt; step: number }) {
  const { view, send } = useFight();
  const { busy, refusal, run } = useRequest();
  const { id: combatant, order, standing, actions = [] } = prompt;
  const current = order ?? standing;
  const give = ({ action, args }: Order, keepGoing?: boolean) =>
    send({ type: "order", step, combatant, action, args, keepGoing });

  return (
    <div class="stack orders">
      {busy && (
        <p class="order-status pending" role="status">
          <Icon name="hourglass" /> Sending your order…
        </p>
      )}
      {!busy && order && (
        <p class="order-status" role="status">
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
      {current && (
        <RequestSwitch
          on={prompt.keepGoing}
          request={(on) => (on ? give(current, true) : send({ type: "halt", combatant }))}
        >
          Keep going until something changes
        </RequestSwitch>
      )}
      <details class="collapsible choices" open={!order}>
        <summary hidden={!order}>Change the order</summary>
        <div class="stack">
          <ActionPicker actions={actions} last={current} onChoose={(chosen, close) => run(() => give(chosen), close)} />
        </div>
      </details>
    </div>
  );
}
