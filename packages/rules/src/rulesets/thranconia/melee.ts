import type { Order } from "@affray/protocol";
import { idIn, plain, say } from "../../kit/index.ts";
import {
  blowsOf,
  CONTACT,
  canAct,
  feetBetween,
  foeInReach,
  isMelee,
  MELEE_RANGE,
  meleeArm,
  type Orders,
  putAt,
  rain,
  riderOf,
  span,
  speedOf,
  stepTowards,
  strike,
} from "../d20/index.ts";
import { byDexterity } from "../holmes/dexterity.ts";
import { game } from "./game.ts";
import { isFirstRound } from "./pairs.ts";
import { strikingOrder } from "./precedence.ts";
import { attacksFromGap, reachOf } from "./size-rating.ts";
import type { Fighter, Resolution, Scene, Thranconia } from "./types.ts";

/** The feet that each has lunged this round, which come off its move. */
export type Lunges = Map<Fighter, number>;

export function meleePhase(scene: Resolution, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const targets = new Map<Fighter, Fighter>();
  for (const fighter of scene.fighters) {
    const target = canAct(fighter) ? targetOf(fighter, orderOf(fighter), scene) : undefined;
    if (!target) continue;
    targets.set(fighter, target);
    fighter.state.wielding = meleeArm(fighter, scene).id;
  }
  const attacks = new Map(
    byDexterity([...targets.keys()], scene).map((fighter) => [fighter, targets.get(fighter) ?? fighter]),
  );

  let quick: { fighter: Fighter; attacks: number }[] = [];
  for (const fighter of strikingOrder(attacks, scene)) {
    const foe = canAct(fighter) ? lungeAndAttack(fighter, orderOf(fighter), scene, lunges) : undefined;
    if (foe && !isFirstRound(fighter, foe, scene))
      quick.push({ fighter, attacks: attacksFromGap(fighter, foe, scene) });
  }
  for (let made = 1; quick.length > 0; made++) {
    quick = quick.filter(({ fighter, attacks }) => attacks > made && canAct(fighter));
    for (const { fighter } of quick) if (canAct(fighter)) attackAgain(fighter, scene);
  }
}

/** Gives whom it attacked. A lunge is made only here, and so only into an attack. */
export function lungeAndAttack(fighter: Fighter, order: Order, scene: Resolution, lunges: Lunges): Fighter | undefined {
  const target = targetOf(fighter, order, scene);
  if (!target) return undefined;
  const arm = meleeArm(fighter, scene);
  const blows = blowsOf(game, { by: fighter, target, arm, missile: false }, scene);
  if (blows.length === 0) return undefined;
  const reach = reachOf(arm, scene);
  if (feetBetween(fighter, target) > reach) {
    const to = stepTowards(fighter, target, CONTACT, MELEE_RANGE, scene);
    const feet = Math.round(span(fighter.state.at, to));
    lunges.set(fighter, (lunges.get(fighter) ?? 0) + feet);
    putAt(fighter, to, scene);
    scene.tell("Lunge", say`${fighter} lunges ${plain(feet)} ft at ${target}.`);
  }
  fighter.state.wielding = arm.id;
  rain(game, blows, reach, scene);
  return target;
}

/** Whom its order lets it attack from here, with a lunge if it is free to make one. */
export function targetOf(fighter: Fighter, order: Order, scene: Scene): Fighter | undefined {
  if (!isMelee(order)) return undefined;
  const named = idIn(order, "target") ?? fighter.state.target;
  const foe = foeInReach(fighter, named, MELEE_RANGE, scene);
  const reach = reachOf(meleeArm(fighter, scene), scene);
  if (!foe || feetBetween(fighter, foe) <= reach) return foe;
  const mayLunge = order.action !== "hold" && speedOf(game, fighter, scene) > 0 && !riderOf(fighter, scene);
  return mayLunge ? foe : foeInReach(fighter, named, reach, scene);
}

function attackAgain(fighter: Fighter, scene: Resolution): void {
  const arm = meleeArm(fighter, scene);
  const target = foeInReach(fighter, fighter.state.target, reachOf(arm, scene), scene);
  if (!target) return;
  scene.tell("S-R", say`${fighter} has the quicker weapon, and attacks again.`);
  strike(game, { by: fighter, target, arm, missile: false }, scene);
}
