import {
  addModifier,
  dice,
  effectsOn,
  hpOf,
  type Phrase,
  type RollRequest,
  say,
  type Wound,
} from "../../../kit/index.ts";
import { actsThisRound } from "../clock.ts";
import { RollBatch } from "../roll-batch.ts";
import { passionBonus, SUCCESS_AT, THREE_D6 } from "../rolls.ts";
import type { Fighter, Resolution } from "../types.ts";

const TWO_D6 = dice("2d6");

/** A Shock Roll that a wound has called for, and what failing it means. */
export interface Shock {
  fighter: Fighter;
  risk: "reeling" | "collapse";
}

export function isMajor(fighter: Fighter): boolean {
  return fighter.player || fighter.sheet.major === true;
}

/** A minor character suffers at a share of its total hit points, and a major one only below it. */
function hasFallenTo(fighter: Fighter, share: number): boolean {
  const threshold = fighter.sheet.hitPoints * share;
  return isMajor(fighter) ? hpOf(fighter) < threshold : hpOf(fighter) <= threshold;
}

export function isCertainlyDead(fighter: Fighter): boolean {
  return hasFallenTo(fighter, -0.5);
}

export function killOutright(fighter: Fighter, scene: Resolution): void {
  scene.setStatus(fighter, "dead", "Below -50%", say`${fighter} is killed outright.`);
}

function isConscious({ status }: Fighter): boolean {
  return status === "fighting" || status === "yielded";
}

/** Wounds a fighter, and adds the Shock Roll that it must then make, if any, to `shocks`. */
export function takeWound(fighter: Fighter, amount: number, wound: Wound, shocks: Shock[], scene: Resolution): void {
  scene.wound(fighter, amount, wound);
  if (amount === 0) return;
  fighter.state.treated = false;
  if (isCertainlyDead(fighter)) killOutright(fighter, scene);
  else if (hasFallenTo(fighter, 0)) shocks.push({ fighter, risk: "collapse" });
  else if (hasFallenTo(fighter, 0.5)) shocks.push({ fighter, risk: "reeling" });
}

/** Everyone rolls at once, but one fighter's rolls come in order, and stop when it falls. */
export function rollShocks(shocks: readonly Shock[], scene: Resolution): void {
  if (shocks.length === 0) return;
  const rolling = new Set<Fighter>();
  const later: Shock[] = [];
  const collapsed: Fighter[] = [];
  const batch = new RollBatch();
  for (const shock of shocks) {
    const { fighter, risk } = shock;
    if (!isConscious(fighter)) continue;
    if (rolling.has(fighter)) {
      later.push(shock);
      continue;
    }
    rolling.add(fighter);
    const purpose = risk === "reeling" ? say`against shock` : say`to stay standing`;
    batch.add(shockRoll(fighter, purpose, scene), ({ success }) => {
      if (success) return;
      if (risk === "reeling") reel(fighter, scene);
      else collapsed.push(fighter);
    });
  }
  batch.roll(scene);
  collapse(collapsed, scene);
  rollShocks(later, scene);
}

function reel(fighter: Fighter, scene: Resolution): void {
  if (!fighter.state.reeling) scene.tell("Below 50%", say`${fighter} reels back, and cannot attack next round.`);
  fighter.state.reeling = true;
}

/** Reeling costs one round: the next in which the fighter has an attack, which may be an extra one. */
export function endReeling(scene: Resolution): void {
  for (const fighter of scene.fighters) {
    if (fighter.state.reeling && actsThisRound(fighter, scene)) fighter.state.reeling = false;
  }
}

/** A second roll decides between life and death, for major characters and those who regenerate. */
function collapse(fighters: readonly Fighter[], scene: Resolution): void {
  const batch = new RollBatch();
  for (const fighter of fighters) {
    if (!isMajor(fighter) && !fighter.sheet.regeneration) {
      die(fighter, scene);
      continue;
    }
    batch.add(shockRoll(fighter, say`to survive`, scene), ({ success }) => {
      if (success) scene.setStatus(fighter, "down", "Below 0%", say`${fighter} collapses, unconscious.`);
      else die(fighter, scene);
    });
  }
  batch.roll(scene);
}

function die(fighter: Fighter, scene: Resolution): void {
  scene.setStatus(fighter, "dead", "Below 0%", say`${fighter} falls dead.`);
}

function shockRoll(by: Fighter, purpose: Phrase, scene: Resolution): RollRequest {
  const modifiers = [{ reason: "Body", value: by.sheet.body }, ...effectsOn(by, "save")];
  addModifier(modifiers, "passion", passionBonus(by, "body", scene));
  const dice = scene.options.shockDice === 3 ? THREE_D6 : TWO_D6;
  return { by, rule: "Shock Roll", dice, purpose, modifiers, needed: SUCCESS_AT };
}

/** Damage from the referee, which ignores armour. */
export function damage(fighter: Fighter, amount: number, scene: Resolution): void {
  const shocks: Shock[] = [];
  takeWound(fighter, amount, {}, shocks, scene);
  rollShocks(shocks, scene);
}
