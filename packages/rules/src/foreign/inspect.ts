import { applyForeign, check, ok, type Patch, type Result, refused, type View } from "@affray/protocol";
import { checkOptions, rulesOf } from "../encounter/options.ts";
import { findRuleset } from "../encounter/rulesets.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { RULESETS } from "../rulesets/index.ts";
import { faultInRecord } from "./own-records.ts";
import { StoredBoard, StoredFight } from "./stored-fight.ts";

const SOUND = ok(undefined);

const LONGEST_REWIND = 20_000;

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
  const ruleset = findRuleset(RULESETS, view.ruleset);
  if (!ruleset.ok) return ruleset;

  const inspect = (board: unknown) => inspectBoard(ruleset.value, board, roster, inspected);
  const present = inspect(board);
  if (!present.ok || !work) return present;
  const settled = rewound(board, work.rewind);
  return settled.ok ? inspect(settled.value) : settled;
}

function rewound(board: unknown, rewind: Patch): Result<unknown> {
  if (rewind.length > LONGEST_REWIND) return refused("invalid", "state.work.rewind is too long.");
  return rewind.reduce((result, operation) => (result.ok ? applyForeign(result.value, operation) : result), ok(board));
}

function inspectBoard(ruleset: Ruleset, value: unknown, roster: object, inspected: WeakSet<object>): Result<void> {
  const board = check(StoredBoard, value, "state.board");
  if (!board.ok) return board;
  const { fighters, field, options } = board.value;
  const optionsFit = checkOptions(ruleset, options, "state.board.options");
  if (!optionsFit.ok) return optionsFit;
  const rules = rulesOf(ruleset, optionsFit.value);
  const inField = faultInRecord(field, ruleset.initialSceneState(rules), "state.board.field");
  if (inField) return refused("invalid", inField);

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
    const inState = faultInRecord(fighter.state, ruleset.initialState(fighter.sheet, rules), `${place}.state`);
    if (inState) return refused("invalid", inState);
    inspected.add(fighter);
  }
  return SOUND;
}
