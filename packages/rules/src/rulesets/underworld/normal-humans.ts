import { addModifier, type SheetError } from "../../kit/index.ts";
import { type Attack, hitDiceOf } from "../d20/index.ts";
import type { Fighter, Underworld } from "./schemas.ts";

/** One attack, except that a Creature has one for each Hit Die against Normal Humans, with its plus on the first. */
export function attacks(first: Attack<Underworld>): Attack<Underworld>[] {
  const { by, target } = first;
  if (by.sheet.class !== undefined || !isNormalHuman(target)) return [first];
  const { count, plus } = hitDiceOf(by.sheet);
  const spare = Array<Attack<Underworld>>(Math.max(0, count - 1)).fill({ ...first, mayTurnTo: isNormalHuman });
  return [{ ...first, modifiers: addModifier([], "plus to Hit Dice", Math.max(0, plus)) }, ...spare];
}

export function validateNormalHuman(draft: Underworld["draft"]): SheetError | undefined {
  const exceptional = draft.class !== undefined || draft.level !== undefined || hitDiceOf(draft).rank > 1;
  if (!draft.normalHuman || !exceptional) return undefined;
  return { field: "normalHuman", message: "cannot go with a class, a level or more than 1 Hit Die" };
}

function isNormalHuman({ sheet }: Fighter): boolean {
  return sheet.normalHuman === true;
}
