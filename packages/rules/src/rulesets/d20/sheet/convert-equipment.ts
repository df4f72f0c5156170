import { LIMITS } from "@affray/protocol";
import { type SheetConversion, type StatedAttack, signed } from "../../../kit/index.ts";
import { matchName } from "../names.ts";
import type { Draft, ListedAttack } from "../schemas/sheet.ts";
import type { Rules } from "../types.ts";
import { parseWeapon } from "../weapons/from-sheet.ts";
import { validateHands } from "./validate.ts";

const EFFECTS: { words: RegExp; fields: ListedAttack; note: string }[] = [
  { words: /^poison$/i, fields: { poison: true }, note: "Poison is played as a save or death." },
  {
    words: /^paraly[sz](?:is|ation|e)$/i,
    fields: { paralysis: true },
    note: "Paralysis is played as a save, or 2d4 turns of it.",
  },
  { words: /^(?:energy|level) drain$/i, fields: { drain: 1 }, note: "Its drain is played as one level for each hit." },
];

/** Weapons, attacks and armour. */
export function convertEquipment(conversion: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, converted, needed } = conversion;
  const carried = (block.weapons ?? []).map((typed) => weaponFor(typed, rules));
  const weapons = carried.filter((weapon) => weapon !== undefined);
  const usesWeaponsTable = carried[0] !== undefined && (sheet.class !== undefined || !block.attacks);

  if (usesWeaponsTable) {
    if (block.attacks) converted.push("Its weapons do the damage that the rules give them.");
  } else if (block.attacks) convertAttacks(conversion, block.attacks, rules);
  const others = sheet.attacks ? weapons.filter((weapon) => weapon !== carried[0]) : weapons;
  if (others.length > 0 && (!sheet.attacks || sheet.class)) sheet.weapons = others;
  if (sheet.weapons?.length === carried.length) conversion.used.add("weapons");
  if (!sheet.attacks && !sheet.weapons) {
    needed.push(
      `No damage or known weapon is given, so it ${sheet.class ? "has its class's usual weapon" : "does 1d6"}.`,
    );
  }
  if (block.levelLoss) {
    const [first, ...rest] = sheet.attacks ?? [];
    conversion.use("levelLoss", { attacks: [{ ...first, drain: block.levelLoss }, ...rest] });
  }

  const armor = matchName(block.armor ?? "", Object.keys(rules.tables.armor));
  if (armor) conversion.use("armor", { armor });
  if (block.shield && !validateHands({ ...sheet, shield: true }, rules)) conversion.use("shield", { shield: true });
}

function convertAttacks(conversion: SheetConversion<Draft>, routines: readonly StatedAttack[][], rules: Rules): void {
  const { block, converted, needed } = conversion;
  const [usual = [], ...others] = routines;
  const inHand = usual.length === 1 ? block.weapons?.[0] : undefined;
  const playable = ({ name = "", damage }: StatedAttack) =>
    damage !== undefined || weaponFor(name, rules) !== undefined;
  // An attack with no dice is taken for a special power and left out, unless no attack has any.
  const made = routines.flat().some(playable) ? usual.filter(playable) : usual.slice(0, 1);
  const instead = others.filter((routine) => routine.length === 1).flatMap((routine) => routine.filter(playable));
  let complete = made.length + instead.length === routines.flat().length;
  if (!complete)
    converted.push("Attacks with no dice, and other routines of several attacks, are left to the referee.");

  const attacks = [...made, ...instead].map((stated, index) => {
    const { count, name = index === 0 ? inHand : undefined, damage, rider } = stated;
    const weapon = weaponFor(name ?? "", rules);
    const effect = EFFECTS.find(({ words }) => words.test(rider ?? ""));
    if (effect) converted.push(effect.note);
    if (rider && !effect) complete = false;
    if (!damage && !weapon) needed.push("No damage is given, so it does 1d6.");
    return {
      ...(weapon ? { weapon } : name && { name: name.slice(0, LIMITS.nameLength) }),
      ...(damage && { damage }),
      ...(count > 1 && { count }),
      ...(index >= Math.max(1, made.length) && { instead: true }),
      ...effect?.fields,
    };
  });
  if (attacks.length > 0) conversion.sheet.attacks = attacks;
  if (complete) conversion.used.add("attacks");
}

/** "+1 Long Sword" is "long-sword+1". */
function weaponFor(typed: string, { tables }: Rules): string | undefined {
  const plusLast = typed.replace(/^([+-]\d) (.*)/, "$2 $1");
  const found = parseWeapon(plusLast, tables.weapons) ?? parseWeapon(plusLast.replace(/s$/, ""), tables.weapons);
  return found && `${found.silver ? "silver-" : ""}${found.name}${found.plus ? signed(found.plus) : ""}`;
}
