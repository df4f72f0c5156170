import { LIMITS } from "@affray/protocol";
import { type SheetConversion, type StatedAttack, signed } from "../../kit/index.ts";
import { readWeapon } from "./arms.ts";
import { meant } from "./names.ts";
import type { Attack, Draft } from "./schemas.ts";
import { faultInHands } from "./sheet-faults.ts";
import type { Rules } from "./types.ts";

const EFFECTS: [words: RegExp, fields: Attack, meaning: string][] = [
  [/^poison$/i, { poison: true }, "Poison is played as a save or death."],
  [/^paraly[sz](?:is|ation|e)$/i, { paralysis: true }, "Paralysis is played as a save, or 2d4 turns of it."],
  [/^(?:energy|level) drain$/i, { drain: 1 }, "Its drain is played as one level for each hit."],
];

/** Weapons, attacks and armour. */
export function adoptArms(adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, converted, needed } = adoption;
  const carried = (block.weapons ?? []).map((typed) => weaponFor(typed, rules));
  const weapons = carried.filter((weapon) => weapon !== undefined);
  const byTheBook = carried[0] !== undefined && (sheet.class !== undefined || !block.attacks);

  if (byTheBook) {
    if (block.attacks) converted.push("Its weapons do the damage that the rules give them.");
  } else if (block.attacks) adoptAttacks(adoption, block.attacks, rules);
  const others = sheet.attacks ? weapons.filter((weapon) => weapon !== carried[0]) : weapons;
  if (others.length > 0 && (!sheet.attacks || sheet.class)) sheet.weapons = others;
  if (sheet.weapons?.length === carried.length) adoption.used.add("weapons");
  if (!sheet.attacks && !sheet.weapons) {
    needed.push(
      `No damage or known weapon is given, so it ${sheet.class ? "has its class's usual weapon" : "does 1d6"}.`,
    );
  }
  if (block.levelLoss) {
    const [first, ...rest] = sheet.attacks ?? [];
    adoption.use("levelLoss", { attacks: [{ ...first, drain: block.levelLoss }, ...rest] });
  }

  const armor = meant(block.armor ?? "", Object.keys(rules.tables.armor));
  if (armor) adoption.use("armor", { armor });
  if (block.shield && !faultInHands({ ...sheet, shield: true }, rules)) adoption.use("shield", { shield: true });
}

function adoptAttacks(adoption: SheetConversion<Draft>, routines: readonly StatedAttack[][], rules: Rules): void {
  const { block, converted, needed } = adoption;
  const [usual = [], ...others] = routines;
  const inHand = usual.length === 1 ? block.weapons?.[0] : undefined;
  const playable = ({ name = "", damage }: StatedAttack) =>
    damage !== undefined || weaponFor(name, rules) !== undefined;
  // With no dice anywhere, its first attack is still made. Beside others that have dice, one without is a power.
  const made = routines.flat().some(playable) ? usual.filter(playable) : usual.slice(0, 1);
  const instead = others.filter((routine) => routine.length === 1).flatMap((routine) => routine.filter(playable));
  let whole = made.length + instead.length === routines.flat().length;
  if (!whole) converted.push("Attacks with no dice, and other routines of several attacks, are left to the referee.");

  const attacks = [...made, ...instead].map((stated, index) => {
    const { count, name = index === 0 ? inHand : undefined, damage, rider } = stated;
    const weapon = weaponFor(name ?? "", rules);
    const effect = EFFECTS.find(([words]) => words.test(rider ?? ""));
    if (effect) converted.push(effect[2]);
    if (rider && !effect) whole = false;
    if (!damage && !weapon) needed.push("No damage is given, so it does 1d6.");
    return {
      ...(weapon ? { weapon } : name && { name: name.slice(0, LIMITS.nameLength) }),
      ...(damage && { damage }),
      ...(count > 1 && { count }),
      ...(index >= Math.max(1, made.length) && { instead: true }),
      ...effect?.[1],
    };
  });
  if (attacks.length > 0) adoption.sheet.attacks = attacks;
  if (whole) adoption.used.add("attacks");
}

/** "+1 Long Sword" is "long-sword+1". */
function weaponFor(typed: string, { tables }: Rules): string | undefined {
  const plusLast = typed.replace(/^([+-]\d) (.*)/, "$2 $1");
  const found = readWeapon(plusLast, tables.weapons) ?? readWeapon(plusLast.replace(/s$/, ""), tables.weapons);
  return found && `${found.silver ? "silver-" : ""}${found.name}${found.plus ? signed(found.plus) : ""}`;
}
