import { expect } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { attackers, duelOf } from "../d20/bench.ts";

export const duel = duelOf(thranconia);
export const armed = (heroWeapon, orcWeapon, more = {}) =>
  duel({ hero: { weapons: [heroWeapon] }, orc: { weapons: [orcWeapon] }, ...more });

/** Plays a round in which these attacks all miss, and checks that they came in this order. */
export function expectRound(fight, order) {
  const script = {};
  for (const id of order) script[id] = [...(script[id] ?? []), 1];
  fight.play(script);
  expect(attackers(fight)).toEqual(order);
}
