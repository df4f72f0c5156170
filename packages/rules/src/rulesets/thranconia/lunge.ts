import { idIn, plain, type StepOrder, say } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import { game } from "./game.ts";
import type { Fighter, Resolution, Scene } from "./schemas.ts";
import { meleeReach, reachOf } from "./size-rating.ts";

/** The feet that each has lunged this round, which come off its move. */
export type Lunges = Map<Fighter, number>;

/** Attacks, after a lunge if it needs one: nobody lunges without attacking. Gives whom it attacked. */
export function lungeAndAttack(
  fighter: Fighter,
  order: StepOrder,
  scene: Resolution,
  lunges: Lunges,
): Fighter | undefined {
  const target = targetOf(fighter, order, scene);
  if (!target) return undefined;
  const weapon = d20.meleeWeapon(fighter, scene);
  const attacks = d20.attacksOf(game, { by: fighter, target, weapon, missile: false }, scene);
  if (attacks.length === 0) return undefined;
  const reach = reachOf(weapon, scene);
  if (d20.feetBetween(fighter, target) > reach) {
    const to = d20.stepTowards(fighter, target, d20.CONTACT, d20.MELEE_RANGE, scene);
    const feet = Math.round(d20.distance(fighter.state.at, to));
    lunges.set(fighter, (lunges.get(fighter) ?? 0) + feet);
    d20.putAt(fighter, to, scene);
    scene.tell("Lunge", say`${fighter} lunges ${plain(feet)} ft at ${target}.`);
  }
  fighter.state.wielding = weapon.id;
  d20.resolveAttacks(game, attacks, reach, scene);
  return target;
}

/** Whom its order lets it attack from here, with a lunge if it is free to make one. */
export function targetOf(fighter: Fighter, order: StepOrder, scene: Scene): Fighter | undefined {
  if (!d20.isMelee(order)) return undefined;
  const named = idIn(order, "target") ?? fighter.state.target;
  const foe = d20.foeInReach(fighter, named, d20.MELEE_RANGE, scene);
  const reach = meleeReach(fighter, scene);
  if (!foe || d20.feetBetween(fighter, foe) <= reach) return foe;
  const stays = order.action === "hold" || (!order.given && d20.isEngaged(fighter, scene, d20.CONTACT));
  const mayLunge = !stays && d20.speedOf(game, fighter, scene) > 0 && !d20.riderOf(fighter, scene);
  return mayLunge ? foe : d20.foeInReach(fighter, named, reach, scene);
}
