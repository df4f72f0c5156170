import { say } from "../../kit/index.ts";
import { canAct, foeInReach, meleeArm, type Orders, strike } from "../d20/index.ts";
import { byDexterity } from "../holmes/dexterity.ts";
import { game } from "./game.ts";
import { type Lunges, lungeAndAttack, targetOf } from "./lunge.ts";
import { isFirstRound } from "./pairs.ts";
import { strikingOrder } from "./precedence.ts";
import { attacksFromGap, reachOf } from "./size-rating.ts";
import type { Fighter, Resolution, Thranconia } from "./types.ts";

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

function attackAgain(fighter: Fighter, scene: Resolution): void {
  const arm = meleeArm(fighter, scene);
  const target = foeInReach(fighter, fighter.state.target, reachOf(arm, scene), scene);
  if (!target) return;
  scene.tell("S-R", say`${fighter} has the quicker weapon, and attacks again.`);
  strike(game, { by: fighter, target, arm, missile: false }, scene);
}
