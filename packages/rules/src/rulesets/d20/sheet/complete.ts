import { LIMITS } from "@affray/protocol";
import { type Dice, meanOf } from "../../../kit/index.ts";
import { type ClassName, classOf } from "../names.ts";
import type { Draft } from "../schemas/sheet.ts";
import type { D20, Rules } from "../types.ts";

export type SheetRoller = (rule: string, dice: Dice) => number;

const USUAL_WEAPONS: Record<ClassName, string[]> = {
  fighter: ["long-sword"],
  cleric: ["mace"],
  "magic-user": ["dagger"],
  thief: ["short-sword"],
};

/** A level with neither class nor Hit Dice is a fighter's. */
export function withClass<D extends Draft>(draft: D): D {
  const implied = draft.level !== undefined && draft.class === undefined && draft.hitDice === undefined;
  return implied ? { ...draft, class: "fighter" } : draft;
}

/** A character whose sheet says nothing of weapons has its class's usual one. An empty list means none. */
export function withDefaultWeapon<D extends Draft>(given: D): D {
  const draft = withClass(given);
  const name = classOf(draft);
  return name && !draft.weapons && !draft.attacks ? { ...draft, weapons: USUAL_WEAPONS[name] } : draft;
}

/** Fills in missing hit points, with the average of these dice or with their roll. */
export function withHitPoints<D extends Draft>(
  draft: D,
  dice: Dice,
  { options }: Rules,
  roll: SheetRoller,
): D & D20["sheet"] {
  const points = draft.hitPoints ?? (options.rollHitPoints ? roll("Hit points", dice) : Math.ceil(meanOf(dice)));
  // After `{ ...draft, more }` no two sheets share a hidden class in V8, which slows every rule that reads one.
  return Object.assign({}, draft, { hitPoints: Math.min(Math.max(points, 1), LIMITS.hitPoints) });
}
