import { signed } from "../../kit/index.ts";
import { diceOf } from "./dice.ts";
import { meant, spoken } from "./names.ts";
import type { Attack, Draft } from "./schemas.ts";
import type { Arm, Rules } from "./types.ts";
import type { Weapon } from "./weapons.ts";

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

/** The thing itself, whatever the grip. */
export function itemOf(arm: Arm): string {
  return arm.id.replace(IN_TWO_HANDS, "");
}

/** 0 for what can be neither shot nor thrown. */
export function longRange(arm: Arm): number {
  return arm.range?.[2] ?? 0;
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

export function routineOf([first, ...also]: readonly Arm[]): Arm[] {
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
