import { didYouMean, type SheetError } from "../../../kit/index.ts";
import { handsFor, kindOf } from "../equipment/weapons.ts";
import { armsOf, type Draft, displayName, mainWeaponsOf, offHandOf } from "../sheet.ts";
import { type Equipment, idsOf } from "../tables.ts";
import type { Rules } from "../types.ts";

export function validateSheet(draft: Draft, rules: Rules): SheetError | undefined {
  return unknownEquipment(draft, rules) ?? missingField(draft) ?? badNaturalWeapon(draft) ?? tooFewHands(draft, rules);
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
    const named = [draft[field]].flat().filter((value) => typeof value === "string");
    const id = named.find((id) => !idsOf(table, tables).includes(id));
    if (id === undefined) continue;
    const hint = didYouMean(id, idsOf(table, tables));
    return { field, message: `has "${id}", which is not in the ${table} table. ${hint}` };
  }
  return undefined;
}

const DEPENDENT_FIELDS = [
  ["naturalAttacks", "naturalWeapon"],
  ["secondaryWeapon", "naturalWeapon"],
  ["secondaryDamage", "secondaryWeapon"],
] as const satisfies [keyof Draft, keyof Draft][];

function missingField(draft: Draft): SheetError | undefined {
  for (const [field, needed] of DEPENDENT_FIELDS) {
    if (draft[field] !== undefined && !draft[needed]) return { field, message: `needs a ${needed}` };
  }
  return undefined;
}

function badNaturalWeapon(draft: Draft): SheetError | undefined {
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
    ? { field, message: `cannot go with a ${displayName(twoHanded)}, which takes both hands` }
    : { field, message: `makes ${needed} hands' worth to hold, and arms is ${armsOf(draft)}` };
}
