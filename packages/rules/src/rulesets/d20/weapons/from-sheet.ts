import { signed } from "../../../kit/index.ts";
import { diceOf } from "../dice.ts";
import { matchName, withSpaces } from "../names.ts";
import type { Draft, ListedAttack } from "../schemas/sheet.ts";
import type { WeaponRow } from "../schemas/weapon-table.ts";
import type { Rules, Weapon } from "../types.ts";

export const FISTS: Weapon = {
  id: "fists",
  item: "fists",
  label: "fists",
  kind: "fists",
  dice: diceOf("1d2"),
  plus: 0,
  silver: false,
  twoHanded: false,
  melee: true,
  reload: 0,
  restOfRoutine: [],
};

/** The label of a listed attack that has neither a name nor a weapon. */
export const UNNAMED = "attack";

const SILVER = "silver-";

type Table = Record<string, WeaponRow>;

// Keyed by a list that copies of a sheet share, so that a simulation reads each weapon once and not once a run.
const cache = new WeakMap<object, { sheet: Draft; table: Table; weapons: readonly Weapon[] }>();

/** Reads "long-sword", "Silver dagger" or "mace +2". A table's own name, such as `gun-2`, is read whole. */
export function parseWeapon(typed: string, table: Table) {
  const known = Object.keys(table);
  const read = (words: string, silver: boolean, plus: string) => {
    const name = matchName(words, known);
    const row = name === undefined ? undefined : table[name];
    if (name === undefined || !row) return undefined;
    return { name, row, silver: silver || name.startsWith(SILVER), plus: Number(plus) || 0 };
  };
  const whole = read(typed, false, "");
  if (whole) return whole;
  const [, silver = "", words = "", plus = ""] = /^(silver[\s-])?(.*?)\s*([+-]\d)?$/i.exec(typed.trim()) ?? [];
  return read(silver + words, false, plus) ?? read(words + plus, true, "") ?? read(words, true, plus);
}

/** Every way in which a sheet can attack, the preferred one first. */
export function weaponsOf(sheet: Draft, { tables }: Rules): readonly Weapon[] {
  const key = sheet.weapons ?? sheet.attacks ?? sheet;
  const cached = cache.get(key);
  if (cached?.table === tables.weapons && armedAlike(cached.sheet, sheet)) return cached.weapons;
  const weapons = readWeapons(sheet, tables.weapons);
  cache.set(key, { sheet, table: tables.weapons, weapons });
  return weapons;
}

/** 0 for what can be neither shot nor thrown. */
export function longRange(weapon: Weapon): number {
  return weapon.range?.[2] ?? 0;
}

function armedAlike(a: Draft, b: Draft): boolean {
  const sameLists = a.weapons === b.weapons && a.attacks === b.attacks;
  return sameLists && a.offHand === b.offHand && a.shield === b.shield && a.class === b.class;
}

function readWeapons(sheet: Draft, table: Table): Weapon[] {
  const handFree = !sheet.shield && !sheet.offHand;
  const carried = [...(sheet.weapons ?? []), ...(sheet.offHand ? [sheet.offHand] : [])];
  // A creature whose sheet gives it nothing to fight with has one plain attack.
  const isBareCreature = sheet.class === undefined && !sheet.weapons && !sheet.offHand;
  const weapons = [
    ...carried.flatMap((typed) => gripsOf(typed, table, handFree)),
    ...listedWeapons(sheet.attacks ?? (isBareCreature ? [{}] : []), table, handFree),
  ].flatMap((weapon, _, all) => {
    const copies = all.filter(({ id }) => id === weapon.id);
    return copies[0] === weapon ? { ...weapon, spares: copies.length - 1 } : [];
  });
  return weapons.some(({ melee, kind }) => melee && kind === "natural") ? weapons : [...weapons, FISTS];
}

/** One weapon, or two for what can be held in one hand or both. */
function gripsOf(typed: string, table: Table, handFree: boolean): Weapon[] {
  const parsed = parseWeapon(typed, table);
  if (!parsed) return [];
  const { name, row, silver, plus } = parsed;
  const fullName = silver && !name.startsWith(SILVER) ? SILVER + name : name;
  const id = fullName + (plus ? signed(plus) : "");
  const label = withSpaces(fullName) + (plus ? ` ${signed(plus)}` : "");
  const weapon: Weapon = {
    id,
    item: id,
    label,
    kind: "manufactured",
    rowName: name,
    plus,
    silver,
    twoHanded: row.hands === "two",
    melee: !row.missileOnly,
    range: row.range,
    reload: row.reload ?? 0,
    restOfRoutine: [],
  };
  if (row.hands !== "either") return [weapon];
  const inBoth = {
    ...weapon,
    id: `${id}:two-hands`,
    label: `${label} in two hands`,
    twoHanded: true,
    range: undefined,
  };
  return handFree ? [inBoth, weapon] : [weapon, inBoth];
}

/** A creature's melee attacks make one routine. Each missile, and each attack made `instead`, stands alone. */
function listedWeapons(attacks: readonly ListedAttack[], table: Table, handFree: boolean): Weapon[] {
  const routine: Weapon[] = [];
  const others: Weapon[][] = [];
  attacks.forEach((listed, index) => {
    const weapon = listedWeapon(listed, `attack-${index + 1}`, table, handFree);
    const repeated = Array<Weapon>(listed.count ?? 1).fill(weapon);
    if (weapon.melee && !listed.instead) routine.push(...repeated);
    else others.push(repeated);
  });
  return [routine, ...others].flatMap(routineOf);
}

export function routineOf([first, ...restOfRoutine]: readonly Weapon[]): Weapon[] {
  return first ? [{ ...first, restOfRoutine }] : [];
}

function listedWeapon(listed: ListedAttack, id: string, table: Table, handFree: boolean): Weapon {
  const [held] = listed.weapon ? gripsOf(listed.weapon, table, handFree) : [];
  const base: Weapon = held ?? { ...FISTS, kind: "natural", label: UNNAMED };
  const { name = base.label, range, damage = held ? undefined : "1d6" } = listed;
  const melee = base.melee && range === undefined;
  const bands = range === undefined ? base.range : [Math.ceil(range / 3), Math.ceil((range * 2) / 3), range];
  const dice = damage === undefined ? undefined : diceOf(damage);
  return { ...base, id, item: id, label: name, listed, dice, melee, range: melee ? undefined : bands };
}
