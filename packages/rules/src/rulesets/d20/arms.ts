import { signed } from "../../kit/index.ts";
import { diceOf, meant, spoken } from "./names.ts";
import type { Attack, Draft } from "./schemas.ts";
import type { Weapon } from "./tables.ts";
import type { Arm, Fighter, Rules } from "./types.ts";

export const FISTS: Arm = {
  id: "fists",
  label: "fists",
  kind: "fists",
  dice: diceOf("1d2"),
  plus: 0,
  silver: false,
  twoHanded: false,
  melee: true,
  reload: 0,
  also: [],
};

type Weapons = Record<string, Weapon>;

/** Reads "long-sword", "Silver dagger" or "mace +2". */
export function readWeapon(typed: string, weapons: Weapons) {
  const [, silver, words = "", plus] = /^(silver[\s-])?(.*?)\s*([+-]\d)?$/i.exec(typed.trim()) ?? [];
  const name = meant(words, Object.keys(weapons));
  const row = name === undefined ? undefined : weapons[name];
  return name !== undefined && row ? { name, row, silver: silver !== undefined, plus: Number(plus) || 0 } : undefined;
}

/** Every way in which a sheet can attack, the preferred one first. */
export function armsOf(sheet: Draft, { tables }: Rules): readonly Arm[] {
  const key = sheet.weapons ?? sheet.attacks ?? sheet;
  const known = armories.get(key);
  if (known?.weapons === tables.weapons && armedAlike(known.sheet, sheet)) return known.arms;
  const arms = readArms(sheet, tables.weapons);
  armories.set(key, { sheet, weapons: tables.weapons, arms });
  return arms;
}

/** Those that it has not dropped or thrown. A routine goes on without the weapon that it has lost. */
export function armsAtHand(fighter: Fighter, rules: Rules): readonly Arm[] {
  const arms = armsOf(fighter.sheet, rules);
  if (fighter.state.dropped.length === 0) return arms;
  return arms.flatMap((arm) => {
    const left = [arm, ...arm.also].filter((part) => copiesLeft(fighter, part) > 0);
    return left.length > arm.also.length ? arm : routineOf(left);
  });
}

export function copiesLeft({ state }: Fighter, arm: Arm): number {
  return 1 + (arm.spares ?? 0) - state.dropped.filter((item) => item === itemOf(arm)).length;
}

/** The thing itself, whatever the grip. */
export function itemOf(arm: Arm): string {
  return arm.id.replace(IN_TWO_HANDS, "");
}

export function wielded(fighter: Fighter, rules: Rules): Arm {
  const arms = armsAtHand(fighter, rules);
  return arms.find(({ id }) => id === fighter.state.wielding) ?? arms[0] ?? FISTS;
}

/** What it would strike with now: what it holds, or else the first melee weapon that leaves its shield alone. */
export function meleeArm(fighter: Fighter, rules: Rules): Arm {
  const held = wielded(fighter, rules);
  if (held.melee) return held;
  return armsAtHand(fighter, rules).find((arm) => arm.melee && !displacesShield(fighter, arm)) ?? FISTS;
}

export function displacesShield({ sheet }: Fighter, arm: Arm): boolean {
  return Boolean(sheet.shield) && arm.twoHanded && !arm.attack;
}

/** A shield hangs on the back while both hands are on a weapon. */
export function shieldIsUp(fighter: Fighter, rules: Rules): boolean {
  return Boolean(fighter.sheet.shield) && !displacesShield(fighter, wielded(fighter, rules));
}

const IN_TWO_HANDS = ":two-hands";

// Keyed by a list that copies of a sheet share, so that a simulation reads each weapon once and not once a run.
const armories = new WeakMap<object, { sheet: Draft; weapons: Weapons; arms: readonly Arm[] }>();

function armedAlike(a: Draft, b: Draft): boolean {
  const sameLists = a.weapons === b.weapons && a.attacks === b.attacks;
  return sameLists && a.offHand === b.offHand && a.shield === b.shield && a.class === b.class;
}

function readArms(sheet: Draft, weapons: Weapons): Arm[] {
  const handFree = !sheet.shield && !sheet.offHand;
  const carried = [...(sheet.weapons ?? []), ...(sheet.offHand ? [sheet.offHand] : [])];
  const bare = sheet.class === undefined && !sheet.weapons && !sheet.offHand;
  const arms = [
    ...carried.flatMap((typed) => gripsOf(typed, weapons, handFree)),
    ...listedArms(sheet.attacks ?? (bare ? [{}] : []), weapons, handFree),
  ].flatMap((arm, _, all) => {
    const same = all.filter(({ id }) => id === arm.id);
    return same[0] === arm ? { ...arm, spares: same.length - 1 } : [];
  });
  return arms.some((arm) => arm.melee && arm.kind === "natural") ? arms : [...arms, FISTS];
}

function gripsOf(typed: string, weapons: Weapons, handFree: boolean): Arm[] {
  const weapon = readWeapon(typed, weapons);
  if (!weapon) return [];
  const { name, row, silver, plus } = weapon;
  const item = `${silver ? "silver-" : ""}${name}`;
  const arm: Arm = {
    id: item + (plus ? signed(plus) : ""),
    label: spoken(item) + (plus ? ` ${signed(plus)}` : ""),
    kind: "weapon",
    weapon: name,
    plus,
    silver,
    twoHanded: row.hands === "two",
    melee: !row.missileOnly,
    range: row.range,
    reload: row.reload ?? 0,
    also: [],
  };
  if (row.hands !== "either") return [arm];
  const both = {
    ...arm,
    id: arm.id + IN_TWO_HANDS,
    label: `${arm.label} in two hands`,
    twoHanded: true,
    range: undefined,
  };
  return handFree ? [both, arm] : [arm, both];
}

/** A creature's melee attacks make one routine. Each missile, and each attack made `instead`, stands alone. */
function listedArms(attacks: readonly Attack[], weapons: Weapons, handFree: boolean): Arm[] {
  const routine: Arm[] = [];
  const others: Arm[][] = [];
  attacks.forEach((attack, index) => {
    const arm = listedArm(attack, `attack-${index + 1}`, weapons, handFree);
    const blows = Array<Arm>(attack.count ?? 1).fill(arm);
    if (arm.melee && !attack.instead) routine.push(...blows);
    else others.push(blows);
  });
  return [routine, ...others].flatMap(routineOf);
}

function routineOf([first, ...also]: readonly Arm[]): Arm[] {
  return first ? [{ ...first, also }] : [];
}

function listedArm(attack: Attack, id: string, weapons: Weapons, handFree: boolean): Arm {
  const [held] = attack.weapon ? gripsOf(attack.weapon, weapons, handFree) : [];
  const arm: Arm = held ?? { ...FISTS, kind: "natural", label: "attack" };
  const { range, damage = held ? undefined : "1d6" } = attack;
  const melee = arm.melee && range === undefined;
  const thirds = range === undefined ? arm.range : [Math.ceil(range / 3), Math.ceil((range * 2) / 3), range];
  const dice = damage === undefined ? undefined : diceOf(damage);
  return { ...arm, id, label: attack.name ?? arm.label, attack, dice, melee, range: melee ? undefined : thirds };
}
