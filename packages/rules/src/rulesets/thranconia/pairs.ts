import { isFighting, type Scene } from "../../kit/index.ts";
import { feetBetween, wielded } from "../d20/index.ts";
import type { Combatant, Thranconia } from "./kit.ts";
import { reachOf } from "./size-rating.ts";

/** A melee attack joins the pair, whether or not it hits. */
export function join(a: Combatant, b: Combatant, round: number): void {
  if (!a.state.joined.some(({ id }) => id === b.id)) a.state.joined.push({ id: b.id, since: round });
  if (!b.state.joined.some(({ id }) => id === a.id)) b.state.joined.push({ id: a.id, since: round });
}

export function isFirstRound(a: Combatant, b: Combatant, { round }: Scene<Thranconia>): boolean {
  return !a.state.joined.some(({ id, since }) => id === b.id && since < round);
}

/** Parts it from each foe that neither can now strike without a lunge, so that they would meet anew. */
export function partFromDistant(figure: Combatant, scene: Scene<Thranconia>): void {
  if (figure.state.joined.length === 0) return;
  const reach = (one: Combatant) => reachOf(wielded(one, scene), scene);
  figure.state.joined = figure.state.joined.filter(({ id }) => {
    const foe = scene.find(id);
    if (!foe) return false;
    if (isFighting(foe) && feetBetween(figure, foe) <= Math.max(reach(figure), reach(foe))) return true;
    foe.state.joined = foe.state.joined.filter((pair) => pair.id !== figure.id);
    return false;
  });
}
