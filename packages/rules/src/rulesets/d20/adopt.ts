import { dice, meanOf, moveText, rateOf, type SheetConversion } from "../../kit/index.ts";
import { adoptArms } from "./adopt-arms.ts";
import { hitDiceText } from "./hit-dice.ts";
import { SPELL_NAMES } from "./magic-tables.ts";
import { CLASSES, meant } from "./names.ts";
import { type Draft, RACES } from "./schemas.ts";
import { spellLevel } from "./spell-slots.ts";
import type { Game, Rules } from "./types.ts";

/** The die that the books mean by a fraction of one. */
const USUAL_HIT_DIE = 8;

/** Makes a d20 sheet of a stat block. */
export function adopt(game: Game, adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet, needed } = adoption;
  adoption.copy("armorClass", "strength", "dexterity");
  adoptRank(adoption);
  adoptMove(game, adoption);
  adoptArms(adoption, rules);
  adoptSpells(adoption, rules);
  game.adopt?.(adoption);

  if (block.armorClass === undefined && !sheet.armor) needed.push("No armour class is given, so it is unarmoured.");
  if (!block.hitPoints && !sheet.hitPoints) needed.push("No hit points are given, so it has the average.");
}

function adoptRank(adoption: SheetConversion<Draft>): void {
  const { block, sheet, converted, needed } = adoption;
  const race = meant(block.race ?? "", RACES);
  if (race) adoption.use("race", { race });

  if (block.class !== undefined) {
    adoptClass(adoption, block.class);
    const level = block.level ?? Number.parseInt(block.hitDice ?? "1", 10);
    adoption.use("level", { level });
    if (block.level === undefined) needed.push(`No level is given, so it is of level ${level}.`);
  } else if (block.hitDice !== undefined) adoptHitDice(adoption, block.hitDice);
  else if (block.level !== undefined) {
    adoption.use("level", { hitDice: block.level > 0 ? String(block.level) : "1/2" });
    converted.push(`Level ${block.level}, with no class, is played as ${sheet.hitDice} Hit Dice.`);
  } else needed.push("No Hit Dice or level are given, so it fights with 1 Hit Die.");
}

function adoptClass(adoption: SheetConversion<Draft>, typed: string): void {
  const known = meant(typed.split("/")[0] ?? "", CLASSES);
  const race = meant(typed, RACES);
  Object.assign(adoption.sheet, { class: known ?? "fighter" }, race && { race });
  if (known === typed) adoption.used.add("class");
  else adoption.converted.push(`The class "${typed}" is played as a ${known ?? "fighter"}.`);
}

function adoptHitDice(adoption: SheetConversion<Draft>, typed: string): void {
  const [, part] = /^1\/([3-8])$/.exec(typed) ?? [];
  let hitDice = part ? `1d${Math.round(USUAL_HIT_DIE / Number(part))}` : typed.replace(/^0$/, "1/2");
  if (/d/.test(typed) && !/^1d[1-7]$/.test(typed)) {
    const points = dice(typed);
    hitDice = hitDiceText(points.sides.length, points.bonus);
    if (!adoption.block.hitPoints) {
      adoption.sheet.hitPoints = Math.max(1, Math.ceil(meanOf(points)));
      adoption.needed.push(`No hit points are given, so it has the average of ${typed}.`);
    }
  }
  adoption.use("hitDice", { hitDice });
  if (hitDice !== typed) adoption.converted.push(`Hit Dice ${typed} are played as ${hitDice}.`);
}

function adoptMove(game: Game, adoption: SheetConversion<Draft>): void {
  const stated = adoption.block.move;
  if (!stated) {
    if (!adoption.sheet.class) adoption.needed.push("No move is given as a number, so it has a human's.");
    return;
  }
  const move = Math.round((game.moveFrom ?? rateOf)(stated));
  adoption.use("move", { move });
  if (move !== stated.amount) adoption.converted.push(`Move ${moveText(stated)} is ${move} on this game's scale.`);
}

function adoptSpells(adoption: SheetConversion<Draft>, rules: Rules): void {
  const { block, sheet } = adoption;
  if (!block.spells) return;
  const spells = block.spells.flatMap((typed) => {
    const spell = meant(typed, SPELL_NAMES);
    return spell && spellLevel(sheet, spell, rules) !== undefined ? [spell] : [];
  });
  sheet.spells = [...new Set(spells)];
  if (spells.length === block.spells.length) adoption.used.add("spells");
  else adoption.converted.push(`Of its spells, the rules play ${sheet.spells.join(", ") || "none"}.`);
}
