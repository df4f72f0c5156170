import type { Result } from "@affray/protocol";
import type { Phrase } from "../../kit/phrase.ts";
import type { RulingTask } from "../fight.ts";
import type { Workbench } from "../workbench.ts";
import { configure, edit, ruleByRuleset } from "./edits.ts";
import { damageOrHeal, giveCondition, takeCondition } from "./effects.ts";
import { add, copy, join, remove } from "./reinforcements.ts";

/** Carries a ruling out on the bench. Gives the words that complete "Undo ...", or the reason why it cannot be made. */
export function applyRuling(bench: Workbench, { ruling, seat }: RulingTask): Result<Phrase> {
  switch (ruling.type) {
    case "damage":
    case "heal":
      return damageOrHeal(bench, ruling);
    case "afflict":
      return giveCondition(bench, ruling);
    case "relieve":
      return takeCondition(bench, ruling);
    case "edit":
      return edit(bench, ruling);
    case "rule":
      return ruleByRuleset(bench, ruling);
    case "configure":
      return configure(bench, ruling);
    case "add":
      return add(bench, ruling);
    case "copy":
      return copy(bench, ruling);
    case "join":
      return join(bench, ruling, seat);
    case "remove":
      return remove(bench, ruling);
  }
}
