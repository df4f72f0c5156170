import { type Dice, effectsOn, type Modifier, type Phrase, say } from "../../kit/index.ts";
import { armourAgainst } from "./armour.ts";
import { chooseBlocks } from "./blocking.ts";
import { Cup } from "./cup.ts";
import { modify } from "./modifiers.ts";
import { poison } from "./poison.ts";
import { type Blocker, wear } from "./shields.ts";
import { type Shock, suffer, takeShocks } from "./shock.ts";
import type { Fighter, Resolution } from "./types.ts";

/** A hit, before its damage is rolled. */
export interface Blow {
  by: Fighter;
  on: Fighter;
  level: number;
  double: boolean;
  /** A natural 18, which passes every armour and shield. */
  unstoppable: boolean;
  impact: boolean;
  /** Points of armour ignored. */
  piercing: number;
  poisoned: boolean;
  /** What the victim may put in its way. Only one blow a round is blocked. */
  blocker: Blocker | undefined;
}

/** Normal damage, against armour alone. */
export function plainBlow(by: Fighter, on: Fighter, level: number): Blow {
  return {
    by,
    on,
    level,
    double: false,
    unstoppable: false,
    impact: false,
    piercing: 0,
    poisoned: false,
    blocker: undefined,
  };
}

export interface Landed {
  blow: Blow;
  /** The dice alone, which everyone has seen. */
  natural: number;
  damage: number;
  /** What the victim's armour stops of this blow. */
  armour: number;
}

const diceByLevel: Dice[] = [];

/** 1d6 for every two levels, and 1d3 for an odd one. Double damage is twice the level. */
export function diceOfLevel(level: number): Dice {
  diceByLevel[level] ??= { sides: [...Array(level >> 1).fill(6), ...(level % 2 ? [3] : [])], bonus: 0 };
  return diceByLevel[level];
}

/** A round's blows all land at once: damage, then blocks, then wounds, then Shock Rolls. */
export function strike(blows: readonly Blow[], scene: Resolution): void {
  if (blows.length === 0) return;
  const landed = rollDamage(blows, scene);
  const blocked = chooseBlocks(landed, scene);
  const shocks: Shock[] = [];
  for (const hit of landed) {
    const { by, on, poisoned } = hit.blow;
    const blocker = blocked.includes(hit) ? hit.blow.blocker : undefined;
    const byBlocker = Math.min(hit.damage, blocker?.value ?? 0);
    const byArmour = Math.min(hit.damage - byBlocker, hit.armour);
    const amount = hit.damage - byBlocker - byArmour;

    const modifiers: Modifier[] = [];
    modify(modifiers, blocker?.weapon ? "parry" : "shield", -byBlocker);
    modify(modifiers, hit.blow.impact ? "armour against impact" : "armour", -byArmour);
    const cause = blocker && say`from ${by}, after blocking`;
    suffer(on, amount, { by, cause, modifiers }, shocks, scene);
    if (blocker) wear(on, blocker, hit.damage, scene);
    if (poisoned && amount > 0) poison(on, scene);
  }
  takeShocks(shocks, scene);
}

function rollDamage(blows: readonly Blow[], scene: Resolution): Landed[] {
  const landed: Landed[] = [];
  const cup = new Cup();
  for (const blow of blows) {
    const { by, on, level, double } = blow;
    const dice = diceOfLevel(double ? level * 2 : level);
    cup.add(
      { by, rule: "Damage", dice, purpose: purposeOf(blow), target: on, modifiers: effectsOn(by, "damage") },
      ({ natural, total }) =>
        landed.push({ blow, natural, damage: Math.max(0, total), armour: armourAgainst(blow, scene) }),
    );
  }
  cup.cast(scene);
  return landed;
}

function purposeOf({ on, double, unstoppable }: Blow): Phrase {
  if (unstoppable) return say`for double damage to ${on}, past all armour`;
  return double ? say`for double damage to ${on}` : say`for damage to ${on}`;
}
