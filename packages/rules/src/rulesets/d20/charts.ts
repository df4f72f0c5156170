import { type Static, Type } from "@sinclair/typebox";
import { isHelpless, signed } from "../../kit/index.ts";
import { shieldIsUp } from "./arms.ts";
import { add, shieldCounts, withShieldSpell } from "./blow.ts";
import { HitDiceText, hitDiceFrom, hitDiceOf, levelOf } from "./hit-dice.ts";
import { classOf, meant } from "./names.ts";
import type { Draft } from "./schemas.ts";
import { armorTable, ByClass, band, bandBy, Rows, table, Whole } from "./tables.ts";
import type { Blow, Fighter, Rules, Scene, Test } from "./types.ts";

// The games that look an attack up on a chart, whose columns are armour classes 9 to 2.

const WORST = 9;
const BEST = 2;

const needs = Type.Array(Whole(-20, 40), { minItems: 8, maxItems: 8, description: "Against armour class 9 to 2." });
const ClassAttacks = ByClass(Rows({ from: Whole(0, 99), needs }, "From each level."), "What a character needs to hit.");
const CreatureAttacks = Rows(
  { from: HitDiceText, needs },
  "What a creature needs to hit, from each number of Hit Dice.",
);

const Save = Whole(0, 30);
export const saveColumns = { poison: Save, wands: Save, stone: Save, breath: Save, spells: Save };
const Saves = ByClass(
  Rows({ from: Whole(0, 99), ...saveColumns }, "From each level."),
  "Saving throws. A creature saves as a fighter with a level for each Hit Die.",
);

export interface Charts {
  classAttacks: Static<typeof ClassAttacks>;
  creatureAttacks: Static<typeof CreatureAttacks>;
  saves: Static<typeof Saves>;
}

export function chartTables({ classAttacks, creatureAttacks, saves }: Charts) {
  return {
    classAttacks: table(ClassAttacks, classAttacks),
    creatureAttacks: table(CreatureAttacks, creatureAttacks),
    saves: table(Saves, saves),
    armor: armorTable({ none: 9, leather: 7, "chain-mail": 5, "plate-mail": 3 }),
  };
}

/** The same rows of a chart for a class that climbs them at its own levels. */
export function rowsFrom(levels: readonly number[], chart: readonly number[][]): { from: number; needs: number[] }[] {
  return chart.flatMap((needs, index) => (levels[index] === undefined ? [] : [{ from: levels[index], needs }]));
}

export function saveRow(from: number, poison: number, wands: number, stone: number, breath: number, spells: number) {
  return { from, poison, wands, stone, breath, spells };
}

/** The chart's number for a blow, and +2 against a target that is asleep or otherwise helpless. */
export function chartTest(blow: Blow, charts: Charts, scene: Scene): Test {
  const { by, target } = blow;
  const armorClass = withShieldSpell(armorClassOf(target, shieldCounts(blow, scene), scene), blow, scene);
  const modifiers = add([], "helpless target", isHelpless(target) ? 2 : 0);
  return { needed: neededToHit(by.sheet, armorClass, charts), modifiers };
}

/** Beyond either edge the chart goes on by one a step, though never to a number under 1. */
function neededToHit(sheet: Draft, armorClass: number, charts: Charts): number {
  const name = classOf(sheet);
  const { needs } = name
    ? band(charts.classAttacks[name], levelOf(sheet))
    : bandBy(charts.creatureAttacks, hitDiceOf(sheet).rank, rankOf);
  const column = Math.max(BEST, Math.min(WORST, armorClass));
  const edge = needs[WORST - column] ?? 0;
  return Math.max(edge + column - armorClass, Math.min(edge, 1));
}

export function savesOf(sheet: Draft, charts: Pick<Charts, "saves">) {
  return band(charts.saves[classOf(sheet) ?? "fighter"], levelOf(sheet));
}

/** A listed armour class includes the shield, so it is one worse when the shield does not count. */
function armorClassOf({ sheet }: Fighter, withShield: boolean, rules: Rules): number {
  const bare = sheet.armorClass === undefined ? armorWorn(sheet, rules) : sheet.armorClass + (sheet.shield ? 1 : 0);
  return (bare ?? WORST) - (withShield ? 1 : 0);
}

/** The armour class of what it wears, if the sheet says. */
export function armorWorn({ armor = "none" }: Draft, { tables }: Rules): number | undefined {
  const name = meant(armor, Object.keys(tables.armor));
  return name === undefined ? undefined : tables.armor[name];
}

export function armorClassText(fighter: Fighter, scene: Scene): string {
  const withShield = shieldIsUp(fighter, scene);
  const magic = (fighter.sheet.magicArmor ?? 0) + (withShield ? (fighter.sheet.magicShield ?? 0) : 0);
  return armorClassOf(fighter, withShield, scene) + (magic ? ` (magic ${signed(magic)})` : "");
}

function rankOf({ from }: { from: string }): number {
  return hitDiceFrom(from).rank;
}
