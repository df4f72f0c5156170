import type { CombatantPrompt, Result } from "@affray/protocol/client";
import { useFight } from "../session/fight-context.ts";
import { useLoaded } from "../ui/requests.ts";

interface FetchedPrompt {
  prompt: CombatantPrompt;
  /** The step that its actions are for, so that no order is given from an outdated list. */
  step: number;
}

/** One combatant's prompt with its actions, fetched again at each entry. Undefined until it comes, and with no `id`. */
export function useFetchedPrompt(id: string | undefined): Result<FetchedPrompt | undefined> | undefined {
  const { session, fight, head, view, status } = useFight();
  return useLoaded<FetchedPrompt | undefined>(async () => {
    if (!id) return { ok: true, value: undefined };
    const result = await session.api.combatant(fight, id);
    return result.ok ? { ok: true, value: { prompt: result.value, step: view.step } } : result;
  }, [id, id && head, status]);
}
