import { LIMITS } from "@affray/protocol";
import { dice, meanOf, type SheetConversion } from "../../../kit/index.ts";
import { completeSheet, type Draft } from "../sheet.ts";
import { idsOf } from "../tables.ts";
import type { Rules } from "../types.ts";
import { validateSheet } from "./validate-sheet.ts";

/** Half the mean of 1d6, which is two damage levels. */
const MEAN_OF_A_LEVEL = 1.75;
const SOLDIER = completeSheet({});

const SYNONYMS: Record<string, string> = {
  "light-crossbow": "crossbow|arbalest",
  "two-handed-sword": "greatsword",
  bow: "shortbow",
};

/** Makes an MLS sheet of a stat block. Another game's armour class, Hit Dice and abilities have no match here. */
export function convertStatBlock(conversion: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, needed } = conversion;
  conversion.copy("skill", "body");
  // A block's figures are those of the weapon in its hand.
  sheet.asListed = true;
  convertDamage(conversion);
  convertWeapons(conversion, rules);
  convertArmour(conversion, rules);

  const gaps = [
    block.skill === undefined && `skill ${SOLDIER.skill}`,
    sheet.damage === undefined && `damage level ${SOLDIER.damage}`,
    block.body === undefined && `Body ${SOLDIER.body}`,
    block.hitPoints === undefined && `${SOLDIER.hitPoints} hit points`,
  ].filter(Boolean);
  if (gaps.length > 0) needed.push(`For what is not given, it has a common soldier's ${gaps.join(", ")}.`);
  if (block.armorClass !== undefined && sheet.armour === undefined) {
    needed.push("Armour class has no match here, so it has no armour until you give it some.");
  }
}

function convertDamage(conversion: SheetConversion<Draft>): void {
  const { damageLevel, attacks = [] } = conversion.block;
  if (damageLevel !== undefined) {
    conversion.use("damageLevel", { damage: damageLevel });
    conversion.used.add("attacks");
    return;
  }
  const [hardest] = (attacks[0] ?? [])
    .flatMap(({ damage }) => damage ?? [])
    .sort((a, b) => meanOf(dice(b)) - meanOf(dice(a)));
  if (hardest === undefined) return;
  conversion.sheet.damage = Math.max(1, Math.round(meanOf(dice(hardest)) / MEAN_OF_A_LEVEL));
  conversion.converted.push(`Damage ${hardest} is played as damage level ${conversion.sheet.damage}, the nearest.`);
}

function convertWeapons(conversion: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, converted, needed } = conversion;
  const [attack] = block.attacks?.[0] ?? [];
  const words = [attack?.name, ...(block.weapons ?? []), block.equipment].join(", ");
  const weapons = idsNamedIn(words, idsOf("weapons", rules.tables));
  const [missile] = idsNamedIn(`${block.missile?.name ?? ""}, ${words}`, idsOf("missiles", rules.tables));

  if (missile) sheet.missile = missile;
  if (block.missile) {
    const { name, skill, damageLevel } = block.missile;
    conversion.use("missile", { missile: missile ?? "bow", missileSkill: skill, missileDamage: damageLevel });
    if (sheet.missile !== name) converted.push(`Its ${name} is played as a ${sheet.missile}.`);
  }
  if (weapons.length > 0) sheet.weapons = weapons.slice(0, 8);
  else if (attack?.name && !missile) {
    sheet.naturalWeapon = attack.name.slice(0, LIMITS.nameLength);
    if (attack.count > 1 && block.damageLevel !== undefined) sheet.naturalAttacks = attack.count;
  } else needed.push("No hand weapon that the rules know is given, so it has a sword.");
}

function convertArmour(conversion: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet } = conversion;
  const [worn] = idsNamedIn(block.armor ?? "", idsOf("armour", rules.tables));
  if (worn) sheet.armour = worn;
  if (block.armorPoints !== undefined) conversion.use("armorPoints", { armour: block.armorPoints });
  if (block.impactArmorPoints !== undefined)
    conversion.use("impactArmorPoints", { impactArmour: block.impactArmorPoints });
  else if (block.armorPoints)
    conversion.converted.push(`Its armour stops ${block.armorPoints} from impact weapons too.`);

  const shield = block.shieldPoints ?? (block.shield ? "wooden" : undefined);
  if (shield === undefined || validateSheet({ ...sheet, shield }, rules)) return;
  conversion.use(block.shieldPoints === undefined ? "shield" : "shieldPoints", { shield });
  if (shield === "wooden") conversion.converted.push("Its shield is played as a wooden one.");
  const size = (["small", "large"] as const).find((size) => block.equipment?.toLowerCase().includes(`${size} shield`));
  if (size) sheet.shieldSize = size;
}

/** The ids that a text names, in its order. Of "long spear" and "spear", the longer name wins. */
function idsNamedIn(text: string, ids: readonly string[]): string[] {
  const longestFirst = ids.toSorted((a, b) => b.length - a.length);
  const groupForEachId = longestFirst.map((id) => `(${patternOf(id)})`).join("|");
  const matches = [...text.matchAll(new RegExp(`\\b(?:${groupForEachId})s?\\b`, "gi"))];
  return [...new Set(matches.flatMap(([, ...groups]) => longestFirst[groups.findIndex(Boolean)] ?? []))];
}

/** A space or a hyphen is optional between an id's words, and after the "long" of "longbow" or a like "short". */
function patternOf(id: string): string {
  const pattern = id.replace(/-|(?<=long|short)(?=[a-z])/g, "[ -]?");
  return SYNONYMS[id] ? `${pattern}|${SYNONYMS[id]}` : pattern;
}
