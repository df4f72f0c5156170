import { strayRefusal } from "./requests.ts";
import { isRemedied, RemedyButton } from "./states.tsx";

/** Shows a refusal that has no control left to stand beside, until it is dismissed or something else is asked. */
export function StrayRefusal() {
  if (!strayRefusal.value || isRemedied(strayRefusal.value)) return null;
  return (
    <div class="refusal stray" role="alert">
      {strayRefusal.value.message}
      <RemedyButton refusal={strayRefusal.value} />
      <button type="button" class="small" onClick={() => (strayRefusal.value = undefined)}>
        Dismiss
      </button>
    </div>
  );
}
