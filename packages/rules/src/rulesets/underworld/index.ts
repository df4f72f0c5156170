import type { Ruleset } from "../../kit/index.ts";
import { d20Base, equipped, faultIn, SceneState, State, withHitPoints } from "../d20/index.ts";
import { BESTIARY } from "./bestiary.ts";
import { game } from "./game.ts";
import { diceForHitPoints } from "./levels.ts";
import { faultInNormalHuman } from "./normal-humans.ts";
import { resolve } from "./round.ts";
import { CompletedSheet, OptionsSchema, SheetSchema } from "./schemas.ts";
import { TABLES } from "./tables.ts";
import type { Underworld } from "./types.ts";

export const underworld: Ruleset<Underworld> = {
  ...d20Base(game),
  id: "underworld",
  title: "Underworld (the 1974 game)",
  credit: "Combat in the Underworld, from odd-raw-rpg, a restatement of the 1974 game.",
  sheetSchema: SheetSchema,
  stored: { sheet: CompletedSheet, state: State, sceneState: SceneState },
  optionsSchema: OptionsSchema,
  tables: TABLES,
  bestiary: BESTIARY,
  validateSheet: (draft, rules) => faultInNormalHuman(draft) ?? faultIn(draft, rules),
  completeSheet(given, rules, roll) {
    const draft = equipped(given.normalHuman ? { kind: "person" as const, ...given } : given);
    return withHitPoints(draft, (draft) => diceForHitPoints(draft, rules), rules, roll);
  },
  resolve,
};
