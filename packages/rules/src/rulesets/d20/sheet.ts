import { LIMITS } from "@affray/protocol";
import { type Dice, meanOf } from "../../kit/index.ts";
import { type ClassName, classOf } from "./names.ts";
import type { Draft } from "./schemas.ts";
import type { Rules } from "./types.ts";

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
export function equipped<D extends Draft>(given: D): D {
  const draft = withClass(given);
  const name = classOf(draft);
  return name && !draft.weapons && !draft.attacks ? { ...draft, weapons: USUAL_WEAPONS[name] } : draft;
}

/** Where a draft leaves them out, they are these dice's average, or their roll. */
export function withHitPoints<D extends Draft>(
  draft: D,
  diceFor: (draft: D) => Dice,
  rules: Rules,
  roll: (rule: string, dice: Dice) => number,
): D & { hitPoints: number } {
  const hitPoints = draft.hitPoints ?? hitPointsFrom(diceFor(draft), rules, roll);
  // After `{ ...draft, more }` no two sheets share a hidden class in V8, which slows every rule that reads one.
  return Object.assign({}, draft, { hitPoints });
}

function hitPointsFrom(dice: Dice, rules: Rules, roll: (rule: string, dice: Dice) => number): number {
  const points = rules.options.rollHitPoints ? roll("Hit points", dice) : Math.ceil(meanOf(dice));
  return Math.min(Math.max(points, 1), LIMITS.hitPoints);
}
