import type { Order } from "@affray/protocol";
import { type CheckedCreature, createFighter } from "../encounter/creatures.ts";
import { type CheckedLine, mostOf } from "../encounter/encounter.ts";
import { type Fighter, isFighting } from "../kit/fighter.ts";
import { NO_ORDER } from "../kit/orders.ts";
import { Resolution } from "../kit/resolution.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { type Rules, sidesFighting } from "../kit/scene.ts";
import type { QuickHand } from "./quick-hand.ts";

/** A combatant that a run may have. It keeps its id from run to run, so that its fate can be counted. */
export interface Place {
  id: string;
  side: string;
  player: boolean;
  recruit: CheckedCreature;
  troop: CheckedLine;
  /** Present in a run that has more than this many of its troop. */
  nth: number;
  mount: string | null;
}

export function placesIn(troops: readonly CheckedLine[]): Place[] {
  return troops.flatMap((troop, line) =>
    Array.from({ length: mostOf(troop.count) }).flatMap((_, nth) => {
      const { side, player = false } = troop.line;
      const rider: Place = { id: `c${line}.${nth}`, side, player, recruit: troop.creature, troop, nth, mount: null };
      if (!troop.creature.mount) return [rider];
      const mount: Place = { ...rider, id: `${rider.id}.mount`, recruit: troop.creature.mount };
      return [{ ...rider, mount: mount.id }, mount];
    }),
  );
}

/** Plays one run to its end, or to the limit, with nobody hidden and everyone on the ruleset's default orders. */
export function playBout(
  ruleset: Ruleset,
  rules: Rules,
  places: readonly Place[],
  hand: QuickHand,
  roundLimit: number,
): Resolution {
  const fighters: Fighter[] = [];
  let size = 0;
  for (const place of places) {
    if (place.nth === 0 && place.recruit === place.troop.creature) size = Math.max(1, hand.total(place.troop.count));
    if (place.nth >= size) continue;
    const fighter = createFighter(ruleset, rules, place.recruit, place, (_, dice) => hand.total(dice));
    fighter.mount = place.mount;
    fighters.push(fighter);
  }

  const scene = new Resolution(rules, { fighters, field: ruleset.initialSceneState(rules), round: 1 }, hand);
  ruleset.place(fighters, scene);
  const orders = new Map<Fighter, Order>();
  const orderOf = (fighter: Fighter): Order => orders.get(fighter) ?? NO_ORDER;
  while (scene.round <= roundLimit && sidesFighting(fighters).length > 1) {
    for (const fighter of fighters)
      orders.set(fighter, isFighting(fighter) ? ruleset.defaultOrder(fighter, scene) : NO_ORDER);
    ruleset.resolve(scene, orderOf);
  }
  return scene;
}
