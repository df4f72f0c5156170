import { LIMITS } from "@affray/protocol";
import { dice, meanOf, type SheetConversion } from "../../kit/index.ts";
import { faultIn } from "./faults.ts";
import { complete, type Draft } from "./sheet.ts";
import { idsOf } from "./tables.ts";
import type { Rules } from "./types.ts";

/** Two damage levels are 1d6. */
const MEAN_OF_A_LEVEL = 1.75;
const SOLDIER = complete({});

const OTHER_WORDS: Record<string, string> = {
  "light-crossbow": "crossbow|arbalest",
  "two-handed-sword": "greatsword",
  bow: "shortbow",
};

/** Makes an MLS sheet of a stat block. Another game's armour class, Hit Dice and abilities have no match here. */
export function adopt(adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, needed } = adoption;
  adoption.copy("skill", "body");
  // A block's figures are those of the weapon in its hand.
  sheet.asListed = true;
  adoptDamage(adoption);
  adoptWeapons(adoption, rules);
  adoptArmour(adoption, rules);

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

function adoptDamage(adoption: SheetConversion<Draft>): void {
  const { damageLevel, attacks = [] } = adoption.block;
  if (damageLevel !== undefined) {
    adoption.use("damageLevel", { damage: damageLevel });
    adoption.used.add("attacks");
    return;
  }
  const [hardest] = (attacks[0] ?? [])
    .flatMap(({ damage }) => damage ?? [])
    .sort((a, b) => meanOf(dice(b)) - meanOf(dice(a)));
  if (hardest === undefined) return;
  adoption.sheet.damage = Math.max(1, Math.round(meanOf(dice(hardest)) / MEAN_OF_A_LEVEL));
  adoption.converted.push(`Damage ${hardest} is played as damage level ${adoption.sheet.damage}, the nearest.`);
}

function adoptWeapons(adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, converted, needed } = adoption;
  const [attack] = block.attacks?.[0] ?? [];
  const words = [attack?.name, ...(block.weapons ?? []), block.equipment].join(", ");
  const weapons = namedIn(words, idsOf("weapons", rules.tables));
  const [missile] = namedIn(`${block.missile?.name ?? ""}, ${words}`, idsOf("missiles", rules.tables));

  if (missile) sheet.missile = missile;
  if (block.missile) {
    const { name, skill, damageLevel } = block.missile;
    adoption.use("missile", { missile: missile ?? "bow", missileSkill: skill, missileDamage: damageLevel });
    if (sheet.missile !== name) converted.push(`Its ${name} is played as a ${sheet.missile}.`);
  }
  if (weapons.length > 0) sheet.weapons = weapons.slice(0, 8);
  else if (attack?.name && !missile) {
    sheet.naturalWeapon = attack.name.slice(0, LIMITS.nameLength);
    if (attack.count > 1 && block.damageLevel !== undefined) sheet.naturalAttacks = attack.count;
  } else needed.push("No hand weapon that the rules know is given, so it has a sword.");
}

function adoptArmour(adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet } = adoption;
  const [worn] = namedIn(block.armor ?? "", idsOf("armour", rules.tables));
  if (worn) sheet.armour = worn;
  if (block.armorPoints !== undefined) adoption.use("armorPoints", { armour: block.armorPoints });
  if (block.impactArmorPoints !== undefined)
    adoption.use("impactArmorPoints", { impactArmour: block.impactArmorPoints });
  else if (block.armorPoints) adoption.converted.push(`Its armour stops ${block.armorPoints} from impact weapons too.`);

  const shield = block.shieldPoints ?? (block.shield ? "wooden" : undefined);
  if (shield === undefined || faultIn({ ...sheet, shield }, rules)) return;
  adoption.use(block.shieldPoints === undefined ? "shield" : "shieldPoints", { shield });
  if (shield === "wooden") adoption.converted.push("Its shield is played as a wooden one.");
  const size = (["small", "large"] as const).find((size) => block.equipment?.toLowerCase().includes(`${size} shield`));
  if (size) sheet.shieldSize = size;
}

/** The rows that a text names, in its order. Of "long spear" and "spear", the longer name wins. */
function namedIn(text: string, ids: readonly string[]): string[] {
  const longestFirst = ids.toSorted((a, b) => b.length - a.length);
  const spellings = longestFirst.map((id) => {
    const spaced = id.replace(/-|(?<=long|short)(?=[a-z])/g, "[ -]?");
    return `(${[spaced, OTHER_WORDS[id]].filter(Boolean).join("|")})`;
  });
  const found = [...text.matchAll(new RegExp(`\\b(?:${spellings.join("|")})s?\\b`, "gi"))];
  return [...new Set(found.flatMap((groups) => longestFirst[groups.slice(1).findIndex(Boolean)] ?? []))];
}
