import { isFighting } from "../../kit/index.ts";
import { type D20, feetBetween, wielded } from "../d20/index.ts";
import { reachOf } from "./size-rating.ts";
import type { Fighter, Scene, Thranconia } from "./types.ts";

/** The state of one who has yet to meet anyone. */
export function unjoined(state: D20["state"]): Thranconia["state"] {
  return Object.assign(state, { joined: [] });
}

/** A melee attack joins the pair, whether or not it hits. */
export function join(a: Fighter, b: Fighter, round: number): void {
  if (!a.state.joined.some(({ id }) => id === b.id)) a.state.joined.push({ id: b.id, since: round });
  if (!b.state.joined.some(({ id }) => id === a.id)) b.state.joined.push({ id: a.id, since: round });
}

/** Both are asked, since a pair ends when either leaves it: the other may be hidden at the time. */
export function isFirstRound(a: Fighter, b: Fighter, { round }: Scene): boolean {
  return !joinedBefore(round, a, b) || !joinedBefore(round, b, a);
}

function joinedBefore(round: number, fighter: Fighter, foe: Fighter): boolean {
  return fighter.state.joined.some(({ id, since }) => id === foe.id && since < round);
}

/** Parts it from each foe that neither can now strike without a lunge, so that they would meet anew. */
export function partFromDistant(fighter: Fighter, scene: Scene): void {
  if (fighter.state.joined.length === 0) return;
  fighter.state.joined = fighter.state.joined.filter(({ id }) => {
    const foe = scene.find(id);
    return foe && isFighting(foe) && (canReach(fighter, foe, scene) || canReach(foe, fighter, scene));
  });
}

function canReach(fighter: Fighter, foe: Fighter, scene: Scene): boolean {
  return feetBetween(fighter, foe) <= reachOf(wielded(fighter, scene), scene);
}
