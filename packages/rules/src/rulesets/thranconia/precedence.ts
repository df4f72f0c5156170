import { say } from "../../kit/index.ts";
import { isFirstRound } from "./pairs.ts";
import { ratingInHand } from "./size-rating.ts";
import type { Fighter, Resolution, Scene } from "./types.ts";

/** Each attacker and its target, the highest Dexterity first. */
export type Attacks = ReadonlyMap<Fighter, Fighter>;

interface Precedence {
  first: Fighter;
  why: string;
}

/** Who of a pair strikes first, unless it is left to Dexterity. */
function precedence(a: Fighter, b: Fighter, scene: Scene): Precedence | undefined {
  if (!a.sheet.climbing !== !b.sheet.climbing) return { first: a.sheet.climbing ? b : a, why: "Ladders and ramparts" };
  const [own, theirs] = [ratingInHand(a, scene), ratingInHand(b, scene)];
  if (own === theirs) return undefined;
  const opening = isFirstRound(a, b, scene);
  if (own === undefined || theirs === undefined) {
    return opening ? { first: own === undefined ? b : a, why: "Armed against weaponless" } : undefined;
  }
  return { first: own > theirs === opening ? a : b, why: "S-R" };
}

/** By Dexterity, except that each waits for any foe who attacks it and has precedence over it. */
export function strikingOrder(attacks: Attacks, scene: Resolution): Fighter[] {
  const byDexterity = [...attacks.keys()];
  const place = new Map(byDexterity.map((fighter, index) => [fighter, index]));
  const quicker = (a: Fighter, b: Fighter) => ((place.get(a) ?? 0) < (place.get(b) ?? 0) ? a : b);
  const waitsFor = new Map(byDexterity.map((fighter) => [fighter, [] as Fighter[]]));
  for (const [fighter, target] of attacks) {
    if (!attacks.has(target)) continue;
    const rule = precedence(fighter, target, scene);
    if ((rule?.first ?? quicker(fighter, target)) === fighter) {
      waitsFor.get(target)?.push(fighter);
      // Dexterity needs no telling; an order that goes against it does.
      if (rule && quicker(fighter, target) === target) scene.tell(rule.why, say`${fighter} strikes before ${target}.`);
    } else if (fighter.sheet.climbing && !target.sheet.climbing) waitsFor.get(fighter)?.push(target);
  }

  const order = new Set<Fighter>();
  for (const fighter of byDexterity) {
    while (!order.has(fighter)) {
      const chain: Fighter[] = [];
      let next: Fighter | undefined = fighter;
      for (; next && !chain.includes(next); next = waitsFor.get(next)?.find((foe) => !order.has(foe))) chain.push(next);
      // The chain ends in one who waits for nobody, or else in a circle, which its quickest breaks.
      order.add(chain.slice(next ? chain.indexOf(next) : -1).reduce(quicker));
    }
  }
  return [...order];
}
