import { say } from "../../kit/index.ts";
import { type Bout, defenceOf } from "./bouts.ts";
import { type Blow, plainBlow } from "./damage.ts";
import { isFendedOff, pushesBack } from "./fending.ts";
import { beats, isDouble, type Score, SUCCESS } from "./grades.ts";
import { seize } from "./holds.ts";
import { blockerOf } from "./shields.ts";
import type { Resolution } from "./types.ts";
import { damageLevel, type Weapon } from "./weapons.ts";

/** Compares the Combat Rolls, and adds to `blows` those that hit. */
export function settleMelee(bouts: readonly Bout[], blows: Blow[], scene: Resolution): void {
  for (const bout of bouts) {
    const target = bout.target ?? bout.opponents[0];
    if (!target) continue;
    const winning = bout.rolls.filter(({ score }) => wins(score, bout));
    if (winning.length === 0) {
      explainMiss(bout, target, scene);
      continue;
    }

    const noDamage = doesNoDamage(bout, target, scene);
    const hits = noDamage ? winning.filter(({ score }) => isLucky(score, bout)) : winning;
    for (const { weapon, score } of hits) blows.push(blowOf(bout, target, weapon, score, scene));
    if (hits.length > 1) seize(bout.fighter, target.fighter, hits.length, blows, scene);
  }
}

/** A natural 18 that no opponent has matched. */
function isLucky(score: Score, { opponents }: Bout): boolean {
  return score.natural18 && !opponents.some((opponent) => defenceOf(opponent).natural18);
}

/** To hit its target, a roll must beat those of all the fighter's opponents. */
function wins(score: Score, bout: Bout): boolean {
  return isLucky(score, bout) || bout.opponents.every((opponent) => overcomes(score, opponent));
}

function overcomes(score: Score, opponent: Bout): boolean {
  const defence = defenceOf(opponent);
  return beats(score, defence) && (score.natural18 || !isLucky(defence, opponent));
}

/** Whether a win is spent on something other than damage. A natural 18 does its damage all the same. */
function doesNoDamage(bout: Bout, target: Bout, scene: Resolution): boolean {
  if (!bout.defending) return isFendedOff(bout, target, scene) || pushesBack(bout, target, scene);
  if (!isLucky(defenceOf(bout), bout)) {
    scene.tell("Defending", say`${bout.fighter} wins the round, but is only defending, and does no damage.`);
  }
  return true;
}

function blowOf(bout: Bout, target: Bout, weapon: Weapon, score: Score, scene: Resolution): Blow {
  const { fighter } = bout;
  const defence = defenceOf(target);
  const blow = plainBlow(fighter, target.fighter, damageLevel(fighter, weapon, bout, scene));
  blow.unstoppable = isLucky(score, bout);
  blow.double = blow.unstoppable || isDouble(score, defence);
  blow.impact = weapon.kind.impact === true;
  blow.poisoned = fighter.sheet.poison === true && !fighter.sheet.secondaryWeapon;
  if (!blow.unstoppable) {
    blow.blocker = blockerOf(target.fighter, defence, target.weapons, target.weapons.slice(target.attacks), scene);
  }
  return blow;
}

/** Says why a success came to nothing, where the two rolls alone would not show it. */
function explainMiss(bout: Bout, target: Bout, scene: Resolution): void {
  const score = defenceOf(bout);
  if (bout.defending || score.grade < SUCCESS) return;
  const defence = defenceOf(target);
  const { fighter } = bout;
  if (overcomes(score, target)) {
    scene.tell("Multiple Attackers", say`${fighter} beats ${target.fighter} but not every opponent, and does not hit.`);
  } else if (score.grade === defence.grade && score.total === defence.total) {
    const toldByTarget = target.target === bout && !target.defending && target.fighter.id < fighter.id;
    if (!toldByTarget) scene.tell("Clash", say`${fighter} and ${target.fighter} clash, and neither hits the other.`);
  }
}
