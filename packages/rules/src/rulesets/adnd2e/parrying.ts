import { idIn, type Modifier, plain, say, secret } from "../../kit/index.ts";
import { type Arm, armsAtHand, canAct, FISTS, feetBetween, MELEE_RANGE, wielded } from "../d20/index.ts";
import { saveColumnOf } from "./abilities.ts";
import type { Fray } from "./fray.ts";
import { isInHold } from "./holds.ts";
import { askToParry, PARRYING, type ParryBonuses } from "./parry-question.ts";
import { attacksToSpare, type Plan } from "./plans.ts";
import { raisedShield } from "./shields.ts";
import type { Blow, Fighter, Resolution, Scene } from "./types.ts";
import { hasHands } from "./unarmed.ts";
import { isNamedBy, isSpecialist, weaponOf } from "./weapons.ts";

/** The column of its level among the saving throws, a specialist's bonus to hit, and the weapon's plus. */
export function parryBonus(fighter: Fighter, arm: Arm, scene: Scene): number {
  const skill = isSpecialist(fighter, arm, scene) ? scene.tables.specialist.hit : 0;
  return Math.max(0, saveColumnOf(fighter, scene) + skill + arm.plus);
}

/** Before the attack roll exists: the target may parry, or failing that a friend with a polearm. */
export function parryOf(blow: Blow, fray: Fray): Modifier[] {
  if (blow.missile || blow.fromBehind) return [];
  const { target } = blow;
  const own = parryBy(fray.planOf(target), blow, fray.scene);
  if (own) return [own];
  for (const plan of fray.plans) {
    const { fighter } = plan;
    if (fighter === target || fighter.side !== target.side || feetBetween(fighter, target) > MELEE_RANGE) continue;
    const covered = hasPolearm(fighter, fray.scene) && parryBy(plan, blow, fray.scene);
    if (covered) return [covered];
  }
  return [];
}

function parryBy(plan: Plan, blow: Blow, scene: Resolution): Modifier | undefined {
  const { fighter, order } = plan;
  const { by, target } = blow;
  if (!canAct(fighter) || plan.interposing || isInHold(fighter, scene)) return undefined;
  const bonuses = bonusesAgainst(blow, plan, scene);
  if (bonuses.main + bonuses.off === 0) return undefined;

  const watched = (idIn(order, "against") ?? by.id) === by.id;
  const warded = (idIn(order, "for") ?? fighter.id) === target.id;
  const ordered = bonuses.main > 0 && plan.reserved > 0 && watched && warded;
  const declared = bonuses.off > 0 && plan.offHand === "declared" && watched;
  const hand = ordered ? "main" : declared ? "off" : askToParry(plan, blow, bonuses, scene);
  if (!hand) return undefined;

  if (hand === "off") Object.assign(plan, { offHand: "spent", offHandPenalty: true });
  else if (ordered || plan.attacks === 0) plan.reserved--;
  else plan.attacks = attacksToSpare(plan, scene) - 1;
  plan.acted = true;
  const bonus = bonuses[hand];
  const how = fighter === target ? plain(hand === "off" ? " with the off hand" : "") : say` for ${target}`;
  scene.tell(PARRYING, say`${fighter} parries ${by}'s attack${how}${secret(fighter, `: AC ${bonus} better`, "")}.`);
  return { reason: "parry", value: -bonus, of: fighter };
}

/** The main hand needs an attack to spare. The off hand guards only its owner, and is declared before any attack. */
function bonusesAgainst(blow: Blow, plan: Plan, scene: Scene): ParryBonuses {
  const { fighter, offHand } = plan;
  const offHandFree = fighter === blow.target && (offHand === "declared" || (offHand === "ready" && !plan.struck));
  const main = attacksToSpare(plan, scene) + plan.reserved > 0 && meansAgainst(blow, fighter, scene);
  const off = offHandFree && offHandArm(fighter, scene);
  return { main: main ? parryBonus(fighter, main, scene) : 0, off: off ? parryBonus(fighter, off, scene) : 0 };
}

/** A weapon, or else a shield or, against the unarmed, bare hands; neither of those adds to the bonus. */
function meansAgainst({ arm }: Blow, fighter: Fighter, scene: Scene): Arm | undefined {
  const weapon = weaponInHand(fighter, scene);
  if (weapon) return weapon;
  return raisedShield(fighter, scene) || (arm.kind === "fists" && hasHands(fighter, scene)) ? FISTS : undefined;
}

export function weaponInHand(fighter: Fighter, scene: Scene): Arm | undefined {
  const arm = wielded(fighter, scene);
  return arm.kind === "weapon" && arm.melee ? arm : undefined;
}

export function hasPolearm(fighter: Fighter, scene: Scene): boolean {
  return weaponOf(wielded(fighter, scene), scene)?.kind === "polearm";
}

/** The second weapon, unless it is the one in use or both hands are on another. */
export function offHandArm(fighter: Fighter, scene: Scene): Arm | undefined {
  const { offHand, weapons } = fighter.sheet;
  if (offHand === undefined) return undefined;
  const main = wielded(fighter, scene);
  const arm = armsAtHand(fighter, scene).findLast(
    (arm) => !arm.attack && !arm.twoHanded && isNamedBy(offHand, arm, scene),
  );
  const isPair = weapons?.some((typed) => arm && isNamedBy(typed, arm, scene));
  return main.twoHanded || (arm === main && !isPair) ? undefined : arm;
}
