import type { Order } from "@affray/protocol";
import { idIn, plain, say } from "../../kit/index.ts";
import {
  blowsOf,
  CONTACT,
  feetBetween,
  foeInReach,
  isMelee,
  MELEE_RANGE,
  meleeArm,
  putAt,
  riderOf,
  span,
  speedOf,
  stepTowards,
  strikeEach,
} from "../d20/index.ts";
import { game } from "./game.ts";
import { meleeReach, reachOf } from "./size-rating.ts";
import type { Fighter, Resolution, Scene } from "./types.ts";

/** The feet that each has lunged this round, which come off its move. */
export type Lunges = Map<Fighter, number>;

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
  strikeEach(game, blows, reach, scene);
  return target;
}

/** Whom its order lets it attack from here, with a lunge if it is free to make one. */
export function targetOf(fighter: Fighter, order: Order, scene: Scene): Fighter | undefined {
  if (!isMelee(order)) return undefined;
  const named = idIn(order, "target") ?? fighter.state.target;
  const foe = foeInReach(fighter, named, MELEE_RANGE, scene);
  const reach = meleeReach(fighter, scene);
  if (!foe || feetBetween(fighter, foe) <= reach) return foe;
  const mayLunge = order.action !== "hold" && speedOf(game, fighter, scene) > 0 && !riderOf(fighter, scene);
  return mayLunge ? foe : foeInReach(fighter, named, reach, scene);
}
