import type { Effect } from "@affray/protocol";
import { afflict, hasCondition } from "../../kit/index.ts";
import type { Board, Figure } from "./types.ts";

export const ASLEEP = "asleep";
export const SHIELDED = "shielded";
export const PROTECTED = "protected from evil";
export const HELPLESS: Effect = { helpless: true };

/** A condition for a number of rounds, of which this is the first. */
export function lay(figure: Figure, name: string, rounds: number, effect: Effect, scene: Board): void {
  afflict(figure, { name, through: scene.round + Math.max(1, rounds) - 1, effect: { ...effect } });
}

/** Natural sleep, which lasts until it is disturbed. */
export function putToSleep(figure: Figure): void {
  afflict(figure, { name: ASLEEP, through: null, effect: { ...HELPLESS } });
}

/** A natural sleeper who is attacked or hurt wakes at the end of the round. */
export function stir(figure: Figure, scene: Board): void {
  const sleep = figure.conditions.find(({ name, through }) => name === ASLEEP && through === null);
  if (sleep) afflict(figure, { ...sleep, through: scene.round });
}

/** What Protection from Evil is worth against this foe. */
export function wardAgainst(figure: Figure, foe: Figure | undefined, scene: Board): number {
  return foe?.sheet.evil && hasCondition(figure, PROTECTED) ? scene.tables.spells["protection-from-evil"].bonus : 0;
}
