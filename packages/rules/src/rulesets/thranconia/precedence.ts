import type { Resolution, Scene } from "../../kit/index.ts";
import { say } from "../../kit/index.ts";
import type { Combatant, Thranconia } from "./kit.ts";
import { isFirstRound } from "./pairs.ts";
import { ratingInHand } from "./size-rating.ts";

/** Each attacker and its target, the highest Dexterity first. */
export type Attacks = ReadonlyMap<Combatant, Combatant>;

interface Precedence {
  first: Combatant;
  why: string;
}

/** Who of a pair strikes first, unless it is left to Dexterity. */
function precedence(a: Combatant, b: Combatant, scene: Scene<Thranconia>): Precedence | undefined {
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
export function strikingOrder(attacks: Attacks, scene: Resolution<Thranconia>): Combatant[] {
  const byDexterity = [...attacks.keys()];
  const place = new Map(byDexterity.map((figure, index) => [figure, index]));
  const quicker = (a: Combatant, b: Combatant) => ((place.get(a) ?? 0) < (place.get(b) ?? 0) ? a : b);
  const waitsFor = new Map(byDexterity.map((figure) => [figure, [] as Combatant[]]));
  for (const [figure, target] of attacks) {
    if (!attacks.has(target)) continue;
    const rule = precedence(figure, target, scene);
    if ((rule?.first ?? quicker(figure, target)) === figure) {
      waitsFor.get(target)?.push(figure);
      // Dexterity needs no telling; an order that goes against it does.
      if (rule && quicker(figure, target) === target) scene.tell(rule.why, say`${figure} strikes before ${target}.`);
    } else if (figure.sheet.climbing && !target.sheet.climbing) waitsFor.get(figure)?.push(target);
  }

  const order = new Set<Combatant>();
  for (const figure of byDexterity) {
    while (!order.has(figure)) {
      const chain: Combatant[] = [];
      let next: Combatant | undefined = figure;
      for (; next && !chain.includes(next); next = waitsFor.get(next)?.find((foe) => !order.has(foe))) chain.push(next);
      // The chain ends in one who waits for nobody, or else in a circle, which its quickest breaks.
      order.add(chain.slice(next ? chain.indexOf(next) : -1).reduce(quicker));
    }
  }
  return [...order];
}
