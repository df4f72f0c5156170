import {
  addModifier,
  dice,
  effectsOn,
  type Modifier,
  type Phrase,
  type Roll,
  type RollRequest,
} from "../../kit/index.ts";
import type { Fighter, Rules } from "./types.ts";

export const FUMBLE = 0;
const FAILURE = 1;
export const SUCCESS = 2;
export const CRITICAL = 3;
type Grade = typeof FUMBLE | typeof FAILURE | typeof SUCCESS | typeof CRITICAL;

export const SUCCESS_AT = 15;
export const THREE_D6 = dice("3d6");

export interface Score {
  grade: Grade;
  total: number;
  natural18: boolean;
}

/** What one who makes no roll is taken to have rolled. */
export const NO_ROLL: Score = { grade: FAILURE, total: 0, natural18: false };

export function scoreOf(roll: Roll): Score {
  return { grade: gradeOf(roll), total: roll.total, natural18: roll.natural === 18 };
}

function gradeOf({ natural, total }: Roll): Grade {
  if (natural === 18) return CRITICAL;
  if (natural === 3 || total <= 9) return FUMBLE;
  if (total < SUCCESS_AT) return FAILURE;
  return total < 20 ? SUCCESS : CRITICAL;
}

/** Only a success beats anything. The better grade wins, and within a grade the higher total. */
export function beats(score: Score, other: Score): boolean {
  if (score.grade < SUCCESS) return false;
  return score.grade === other.grade ? score.total > other.total : score.grade > other.grade;
}

export function isDouble(attack: Score, defence: Score): boolean {
  return attack.grade === CRITICAL && defence.grade !== CRITICAL;
}

const GRADE_NAMES = ["fumble", "failure", "success", "critical"] as const;

function outcome(roll: Roll): string {
  const name = GRADE_NAMES[gradeOf(roll)];
  return roll.natural === 3 || roll.natural === 18 ? `${name}, a natural ${roll.natural}` : name;
}

/** 3d6 plus skill, as every attack and defence is rolled. */
export function skillRoll(
  by: Fighter,
  rule: string,
  purpose: Phrase,
  modifiers: Modifier[],
  target?: Fighter,
): RollRequest {
  return { by, rule, dice: THREE_D6, purpose, target, modifiers, needed: SUCCESS_AT, outcome };
}

export function skillModifiers(fighter: Fighter, skill: number, rules: Rules): Modifier[] {
  const modifiers = [{ reason: "skill", value: skill }];
  addModifier(modifiers, "passion", passionBonus(fighter, "skill", rules));
  return modifiers;
}

/** A condition's `attack` counts for whoever rolls, and its `defence` against whoever aims at its bearer. */
export function addConditionModifiers(modifiers: Modifier[], fighter: Fighter, target: Fighter | undefined): void {
  if (fighter.conditions.length > 0) modifiers.push(...effectsOn(fighter, "attack"));
  if (!target || target.conditions.length === 0) return;
  for (const effect of effectsOn(target, "defence")) modifiers.push({ ...effect, value: -effect.value });
}

export function isInflamed({ sheet, state }: Fighter): boolean {
  return sheet.passion === true && !state.calm;
}

export function passionBonus(fighter: Fighter, figure: "skill" | "damage" | "body", { tables }: Rules): number {
  return isInflamed(fighter) ? tables.passion[figure] : 0;
}
