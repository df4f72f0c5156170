import type { KeyedDice } from "../dice.ts";
import { ok, type Result, refused } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Fields, isListOf, isObject } from "./guards.ts";

/** One of the server's rolls, with its place in the log for error messages. */
export interface Roll {
  place: string;
  key: string;
  sides: number[];
  faces: number[];
}

/** Checks as much of a `rolled` event as can be checked without the seed. */
export function readRoll({ sides, faces, key, real, total, modifiers }: Fields, place: string): Result<Roll | "real"> {
  const fault = (words: string) => refused("invalid", `${place}: ${words}.`);
  if (!isListOf(sides, isDie) || !isListOf(faces, isDie) || sides.length !== faces.length) {
    return fault("the roll's dice and faces are not a matching pair of lists");
  }
  if (faces.some((face, index) => face > (sides[index] ?? 0))) return fault("a die shows a face that it does not have");
  if (total !== undefined) {
    const values = (isListOf(modifiers, isObject) ? modifiers : []).map(({ value }) =>
      typeof value === "number" ? value : 0,
    );
    const sum = [...faces, ...values].reduce((sum, value) => sum + value, 0);
    if (total !== sum) return fault(`the dice show ${faces.join(", ")}, which do not add up to the roll's total`);
  }
  if (typeof key === "string" && key.length <= LIMITS.noteLength) return ok({ place, key, sides, faces });
  return real === true && key === undefined ? ok("real") : fault("the roll has no key, and is not marked as real dice");
}

export function findWrongRoll(rolls: readonly Roll[], dice: KeyedDice): string | undefined {
  for (const { place, key, sides, faces } of rolls) {
    const [shown, right] = [faces.join(", "), dice(key, sides).join(", ")];
    if (shown !== right) return `${place}: the log shows ${shown}, but the seed gives ${right}.`;
  }
  return undefined;
}

function isDie(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= LIMITS.dieSides;
}
