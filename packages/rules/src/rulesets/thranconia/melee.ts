import type { Order } from "@affray/protocol";
import { idIn, plain, type Resolution, type Scene, say } from "../../kit/index.ts";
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
import type { Combatant, Thranconia } from "./kit.ts";
import { isFirstRound } from "./pairs.ts";
import { strikingOrder } from "./precedence.ts";
import { attacksFromGap, reachOf } from "./size-rating.ts";

/** The feet that each has lunged this round, which come off its move. */
export type Lunges = Map<Combatant, number>;

export function meleePhase(scene: Resolution<Thranconia>, orderOf: Orders<Thranconia>, lunges: Lunges): void {
  const targets = new Map<Combatant, Combatant>();
  for (const figure of scene.fighters) {
    const target = canAct(figure) ? targetOf(figure, orderOf(figure), scene) : undefined;
    if (!target) continue;
    targets.set(figure, target);
    figure.state.wielding = meleeArm(figure, scene).id;
  }
  const attacks = new Map(
    byDexterity([...targets.keys()], scene).map((figure) => [figure, targets.get(figure) ?? figure]),
  );

  let quick: { figure: Combatant; attacks: number }[] = [];
  for (const figure of strikingOrder(attacks, scene)) {
    const foe = canAct(figure) ? lungeAndAttack(figure, orderOf(figure), scene, lunges) : undefined;
    if (foe && !isFirstRound(figure, foe, scene)) quick.push({ figure, attacks: attacksFromGap(figure, foe, scene) });
  }
  for (let made = 1; quick.length > 0; made++) {
    quick = quick.filter(({ figure, attacks }) => attacks > made && canAct(figure));
    for (const { figure } of quick) if (canAct(figure)) attackAgain(figure, scene);
  }
}

/** Gives whom it attacked. A lunge is made only here, and so only into an attack. */
export function lungeAndAttack(
  figure: Combatant,
  order: Order,
  scene: Resolution<Thranconia>,
  lunges: Lunges,
): Combatant | undefined {
  const target = targetOf(figure, order, scene);
  if (!target) return undefined;
  const arm = meleeArm(figure, scene);
  const blows = blowsOf(game, { by: figure, target, arm, missile: false }, scene);
  if (blows.length === 0) return undefined;
  const reach = reachOf(arm, scene);
  if (feetBetween(figure, target) > reach) {
    const to = stepTowards(figure, target, CONTACT, MELEE_RANGE, scene);
    const feet = Math.round(span(figure.state.at, to));
    lunges.set(figure, (lunges.get(figure) ?? 0) + feet);
    putAt(figure, to, scene);
    scene.tell("Lunge", say`${figure} lunges ${plain(feet)} ft at ${target}.`);
  }
  figure.state.wielding = arm.id;
  rain(game, blows, reach, scene);
  return target;
}

/** Whom its order lets it attack from here, with a lunge if it is free to make one. */
export function targetOf(figure: Combatant, order: Order, scene: Scene<Thranconia>): Combatant | undefined {
  if (!isMelee(order)) return undefined;
  const named = idIn(order, "target") ?? figure.state.target;
  const foe = foeInReach(figure, named, MELEE_RANGE, scene);
  const reach = reachOf(meleeArm(figure, scene), scene);
  if (!foe || feetBetween(figure, foe) <= reach) return foe;
  const mayLunge = order.action !== "hold" && speedOf(game, figure, scene) > 0 && !riderOf(figure, scene);
  return mayLunge ? foe : foeInReach(figure, named, reach, scene);
}

function attackAgain(figure: Combatant, scene: Resolution<Thranconia>): void {
  const arm = meleeArm(figure, scene);
  const target = foeInReach(figure, figure.state.target, reachOf(arm, scene), scene);
  if (!target) return;
  scene.tell("S-R", say`${figure} has the quicker weapon, and attacks again.`);
  strike(game, { by: figure, target, arm, missile: false }, scene);
}
