import { type CommandOf, ok, type Result, refused } from "@affray/protocol";
import { checkSheet, overridden } from "../../encounter/creatures.ts";
import { checkOptions } from "../../encounter/options.ts";
import { checkOrder, withDefaults } from "../../kit/orders.ts";
import { type Phrase, plain, say } from "../../kit/phrase.ts";
import { checkSheetsUnder } from "../refit.ts";
import type { Workbench } from "../workbench.ts";

const RULE = "Ruling";

export function edit(bench: Workbench, { combatant, sheet, hp, status, side }: CommandOf<"edit">): Result<Phrase> {
  const found = bench.find(combatant);
  if (!found.ok) return found;
  const fighter = found.value;
  const formerSheet = fighter.sheet;
  const fields = [...Object.keys(sheet ?? {}), ...(hp === undefined ? [] : ["hit points"])];
  if (fields.length === 0 && !status && !side) return refused("invalid", "An edit needs a sheet, hp, status or side.");

  if (sheet) {
    const draft = checkSheet(bench.ruleset, bench.rules, overridden(formerSheet, sheet), "command.sheet");
    if (!draft.ok) return draft;
    fighter.sheet = bench.ruleset.completeSheet(draft.value, bench.rules, bench.sheetRoller(fighter.id));
  }
  if (hp !== undefined) {
    const full = fighter.sheet.hitPoints;
    if (hp > full)
      return refused("invalid", `command.hp must be at most the full ${full}. Raise sheet.hitPoints to go higher.`);
    fighter.wounds = full - hp;
  }

  bench.among([fighter], (_, scene) => {
    if (fields.length > 0) scene.tell(RULE, say`The referee edits ${fighter}: ${plain(fields.join(", "))}.`, fighter);
    if (side && side !== fighter.side) scene.tell(RULE, say`${fighter} goes over to ${plain(side)}.`);
    fighter.side = side ?? fighter.side;
    if (status) scene.setStatus(fighter, status, RULE);
    bench.ruleset.afterEdit(fighter, formerSheet, scene);
    if (hp !== undefined && !status) bench.ruleset.updateStatus?.(fighter, scene);
  });
  return ok(say`the edit of ${fighter}`);
}

export function ruleByRuleset(bench: Workbench, { combatant, action, args = {} }: CommandOf<"rule">): Result<Phrase> {
  const found = bench.find(combatant);
  if (!found.ok) return found;
  if (bench.decision.fight.step === 0) return refused("not_now", "The fight has not started.");
  const fighter = found.value;
  const rulings = bench.ruleset.rulings(fighter, bench.sceneFor([fighter])).map(withDefaults);
  const ruling = checkOrder(rulings, action, args);
  if (!ruling.ok) return ruling;

  bench.among([fighter], (_, scene) => bench.ruleset.applyRuling(fighter, ruling.value, scene));
  return ok(say`"${plain(rulings.find(({ id }) => id === action)?.label ?? action)}" for ${fighter}`);
}

export function configure(bench: Workbench, command: CommandOf<"configure">): Result<Phrase> {
  const { ruleset, board } = bench;
  const options = checkOptions(ruleset, overridden(board.options, command.options), "command.options");
  if (!options.ok) return options;
  board.options = options.value;

  const fits = checkSheetsUnder(bench.rules, board.fighters, bench.decision.fight);
  if (!fits.ok) return fits;
  bench.among(board.fighters, (some, scene) => {
    for (const fighter of some) ruleset.afterEdit(fighter, fighter.sheet, scene);
  });
  const change = say`the change of ${plain(Object.keys(command.options).join(", ") || "options")}`;
  bench.scene().tell(RULE, say`The referee makes ${change}.`, "referee");
  return ok(change);
}
