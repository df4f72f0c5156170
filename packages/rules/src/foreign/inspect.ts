import { applyForeign, check, ok, type Patch, type Result, refused, type View } from "@affray/protocol";
import { checkOptions } from "../encounter/options.ts";
import { findRuleset } from "../encounter/rulesets.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { StoredBoard, StoredFight } from "./stored-fight.ts";

const SOUND = ok(undefined);

/** No ruleset counts or measures anything near this. */
const LARGEST = 10_000_000;
const LONGEST = 20_000;

/**
 * Checks a referee's view that came from outside, before the rules may trust it. An undo can bring back any entry's
 * board, so every view of a log has to pass. `inspected` remembers what one view shares with those before it.
 */
export function inspectForeign(view: View, inspected: WeakSet<object>): Result<void> {
  const fight = check(StoredFight, view.state, "state");
  if (!fight.ok) return fight;
  const { board, work, roster, ending, seedHash } = fight.value;
  if (fight.value.ruleset !== view.ruleset || seedHash !== view.seedHash || ending?.seed !== view.seed) {
    return refused("invalid", "The view disagrees with its own state.");
  }
  const ruleset = findRuleset(view.ruleset);
  if (!ruleset.ok) return ruleset;

  const inspect = (board: unknown) => inspectBoard(ruleset.value, board, roster, inspected);
  const present = inspect(board);
  if (!present.ok || !work) return present;
  const settled = rewound(board, work.rewind);
  return settled.ok ? inspect(settled.value) : settled;
}

function rewound(board: unknown, rewind: Patch): Result<unknown> {
  if (rewind.length > LONGEST) return refused("invalid", "state.work.rewind is too long.");
  return rewind.reduce((result, operation) => (result.ok ? applyForeign(result.value, operation) : result), ok(board));
}

function inspectBoard(ruleset: Ruleset, value: unknown, roster: object, inspected: WeakSet<object>): Result<void> {
  const board = check(StoredBoard, value, "state.board");
  if (!board.ok) return board;
  const { fighters, field, options } = board.value;
  const optionsFit = checkOptions(ruleset, options, "state.board.options");
  if (!optionsFit.ok) return optionsFit;
  if (!isModest(field)) return refused("invalid", "state.board.field holds something out of bounds.");

  const ids = new Set<string>();
  for (const [index, fighter] of fighters.entries()) {
    const place = `state.board.fighters[${index}]`;
    if (ids.has(fighter.id) || !Object.hasOwn(roster, fighter.id)) {
      return refused("invalid", `${place} is not on the roster exactly once.`);
    }
    ids.add(fighter.id);
    if (inspected.has(fighter)) continue;
    const sheet = check(ruleset.sheetSchema, fighter.sheet, `${place}.sheet`);
    if (!sheet.ok) return sheet;
    if (!isModest(fighter.state)) return refused("invalid", `${place}.state holds something out of bounds.`);
    inspected.add(fighter);
  }
  return SOUND;
}

/** A ruleset's own records have no schema, so they are only bounded. Their words may be used as keys. */
function isModest(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) <= LARGEST;
  if (typeof value !== "object" || value === null) return value !== "__proto__";
  const members = Object.values(value);
  return members.length <= LONGEST && members.every(isModest);
}
