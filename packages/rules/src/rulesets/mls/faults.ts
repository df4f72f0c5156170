import { didYouMean, type SheetError } from "../../kit/index.ts";
import { armsOf, type Draft, mainWeaponsOf, offHandOf, wordsOf } from "./sheet.ts";
import { type Equipment, idsOf } from "./tables.ts";
import type { Rules } from "./types.ts";
import { handsFor, kindOf } from "./weapons.ts";

export function faultIn(draft: Draft, rules: Rules): SheetError | undefined {
  return unknownEquipment(draft, rules) ?? strayField(draft) ?? naturalFault(draft) ?? tooFewHands(draft, rules);
}

const TABLE_OF_FIELD = [
  ["weapons", "weapons"],
  ["offHand", "weapons"],
  ["missile", "missiles"],
  ["armour", "armour"],
  ["helmet", "helmets"],
  ["shield", "shields"],
] as const satisfies [keyof Draft, keyof Equipment][];

function unknownEquipment(draft: Draft, { tables }: Rules): SheetError | undefined {
  for (const [field, table] of TABLE_OF_FIELD) {
    for (const id of [draft[field]].flat()) {
      if (typeof id !== "string" || idsOf(table, tables).includes(id)) continue;
      return {
        field,
        message: `has "${id}", which is not in the ${table} table. ${didYouMean(id, idsOf(table, tables))}`,
      };
    }
  }
  return undefined;
}

const DEPENDENT_FIELDS = [
  ["naturalAttacks", "naturalWeapon"],
  ["secondaryWeapon", "naturalWeapon"],
  ["secondaryDamage", "secondaryWeapon"],
] as const satisfies [keyof Draft, keyof Draft][];

function strayField(draft: Draft): SheetError | undefined {
  const stray = DEPENDENT_FIELDS.find(([field, needed]) => draft[field] !== undefined && !draft[needed]);
  return stray && { field: stray[0], message: `needs a ${stray[1]}` };
}

function naturalFault(draft: Draft): SheetError | undefined {
  if (draft.naturalWeapon && mainWeaponsOf(draft).length + offHandOf(draft).length > 0) {
    return { field: "naturalWeapon", message: "cannot go with hand weapons: empty `weapons` and `offHand`" };
  }
  if (draft.secondaryWeapon && (draft.naturalAttacks ?? 1) < 2) {
    return { field: "secondaryWeapon", message: "needs naturalAttacks of 2 or more, to hold its victim" };
  }
  return undefined;
}

function tooFewHands(draft: Draft, rules: Rules): SheetError | undefined {
  const held = [...mainWeaponsOf(draft).slice(0, 1), ...offHandOf(draft)];
  const handsOf = (id: string) => handsFor(kindOf(id, rules), draft);
  const needed = held.reduce((sum, id) => sum + handsOf(id), draft.shield ? 1 : 0);
  if (needed <= armsOf(draft)) return undefined;

  const field = draft.shield ? "shield" : held.length > 1 ? "offHand" : "weapons";
  const twoHanded = held.find((id) => handsOf(id) === 2);
  return twoHanded && armsOf(draft) === 2
    ? { field, message: `cannot go with a ${wordsOf(twoHanded)}, which takes both hands` }
    : { field, message: `makes ${needed} hands' worth to hold, and arms is ${armsOf(draft)}` };
}
