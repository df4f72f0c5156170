import { lotOf, say } from "../../../kit/index.ts";
import type { Blow } from "../damage/blows.ts";
import { blockerOf } from "../equipment/armour.ts";
import { damageLevel, type Weapon } from "../equipment/weapons.ts";
import { beats, isDouble, type Score, SUCCESS } from "../rolls.ts";
import type { Resolution } from "../types.ts";
import { defenceOf, type Participant } from "./combat-rolls.ts";
import { isFendedOff, pushesBack } from "./fending.ts";
import { type Grip, seize } from "./holds.ts";

/** Compares the Combat Rolls, and adds to `blows` those that hit. */
export function resolveMelee(participants: readonly Participant[], blows: Blow[], scene: Resolution): void {
  const grips: Grip[] = [];
  for (const attacker of participants) {
    const target = attacker.target ?? attacker.opponents[0];
    if (!target) continue;
    const winning = attacker.rolls.filter(({ score }) => wins(score, attacker));
    if (winning.length === 0) {
      explainMiss(attacker, target, scene);
      continue;
    }

    const noDamage = doesNoDamage(attacker, target, scene);
    const hits = noDamage ? winning.filter(({ score }) => isUnmatched18(score, attacker)) : winning;
    for (const { weapon, score } of hits) blows.push(blowOf(attacker, target, weapon, score, scene));
    if (hits.length > 1) grips.push({ holder: attacker.fighter, victim: target.fighter, limbs: hits.length });
  }
  // One hold can rule out another.
  for (const grip of grips.sort((a, b) => lotOf(a.holder) - lotOf(b.holder))) seize(grip, blows, scene);
}

/** A natural 18 has its special effects only if no opponent rolled one too. */
function isUnmatched18(score: Score, { opponents }: Participant): boolean {
  return score.natural18 && !opponents.some((opponent) => defenceOf(opponent).natural18);
}

/** To hit its target, a roll must beat those of all the fighter's opponents. */
function wins(score: Score, attacker: Participant): boolean {
  return isUnmatched18(score, attacker) || attacker.opponents.every((opponent) => overcomes(score, opponent));
}

function overcomes(score: Score, opponent: Participant): boolean {
  const defence = defenceOf(opponent);
  return beats(score, defence) && (score.natural18 || !isUnmatched18(defence, opponent));
}

/** Whether a win is spent on something other than damage. A natural 18 does its damage all the same. */
function doesNoDamage(attacker: Participant, target: Participant, scene: Resolution): boolean {
  if (!attacker.defending) return isFendedOff(attacker, target, scene) || pushesBack(attacker, target, scene);
  if (!isUnmatched18(defenceOf(attacker), attacker)) {
    scene.tell("Defending", say`${attacker.fighter} wins the round, but is only defending, and does no damage.`);
  }
  return true;
}

function blowOf(attacker: Participant, target: Participant, weapon: Weapon, score: Score, scene: Resolution): Blow {
  const { fighter: by } = attacker;
  const { fighter: on, weapons, attacks } = target;
  const defence = defenceOf(target);
  const unstoppable = isUnmatched18(score, attacker);
  return {
    by,
    on,
    level: damageLevel(by, weapon, attacker, scene),
    double: unstoppable || isDouble(score, defence),
    unstoppable,
    impact: weapon.kind.impact,
    poisoned: by.sheet.poison && !by.sheet.secondaryWeapon,
    blocker: unstoppable ? undefined : blockerOf(on, defence, weapons, weapons.slice(attacks), scene),
  };
}

/** Says why a success came to nothing, where the two rolls alone would not show it. */
function explainMiss(attacker: Participant, target: Participant, scene: Resolution): void {
  const score = defenceOf(attacker);
  if (attacker.defending || score.grade < SUCCESS) return;
  const defence = defenceOf(target);
  const { fighter } = attacker;
  if (overcomes(score, target)) {
    scene.tell("Multiple Attackers", say`${fighter} beats ${target.fighter} but not every opponent, and does not hit.`);
  } else if (score.grade === defence.grade && score.total === defence.total) {
    // When both attacked, the clash is told only once.
    const toldByTarget = target.target === attacker && !target.defending && target.fighter.id < fighter.id;
    if (!toldByTarget) scene.tell("Clash", say`${fighter} and ${target.fighter} clash, and neither hits the other.`);
  }
}
