import type { KeyedDice } from "../dice.ts";
import { ok, type Result, refused } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Fields, isListOf, isObject } from "./guards.ts";

/** One of the server's rolls, with its place in the log for error messages. */
interface Roll {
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
  if (real && key !== undefined) return fault("the roll is marked as real dice, but has the key of a server roll");
  if (typeof key === "string" && key.length <= LIMITS.noteLength) return ok({ place, key, sides, faces });
  return real === true && key === undefined ? ok("real") : fault("the roll has no key, and is not marked as real dice");
}

/**
 * A sound roll's sentence reads "NAME rolls 12 to hit NAME: miss.", with "a bare 12" where the total is secret. Names
 * are free text and may hold such words too, so the right words are looked for, and nothing is read out of it.
 */
export function findWrongSentence({ text, faces, total, outcome }: Fields, place: string): string | undefined {
  if (text === undefined) return undefined;
  const result = total ?? `a bare ${(faces as number[]).reduce((sum, face) => sum + face, 0)}`;
  if (typeof text !== "string" || !text.includes(` rolls ${result} `))
    return `${place}: the dice come to ${result}, and the sentence says otherwise.`;
  const agrees = typeof outcome !== "string" || outcome === "" || text.endsWith(`: ${outcome}.`);
  return agrees ? undefined : `${place}: the sentence does not end with the roll's outcome.`;
}

export function findWrongRoll({ place, key, sides, faces }: Roll, dice: KeyedDice): string | undefined {
  const [shown, right] = [faces.join(", "), dice(key, sides).join(", ")];
  return shown === right ? undefined : `${place}: the log shows ${shown}, but the seed gives ${right}.`;
}

function isDie(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= LIMITS.dieSides;
}
