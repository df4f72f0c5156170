import { isFighting, type Ruleset } from "../../kit/index.ts";
import { d20Base, mountOf, SceneState } from "../d20/index.ts";
import { actions } from "./actions.ts";
import { BESTIARY } from "./bestiary.ts";
import { defaultOrder } from "./default-order.ts";
import { withHoldsAndWounds } from "./describe.ts";
import { tidyWounds } from "./dying.ts";
import { game } from "./game.ts";
import { INTERPOSE_TOPIC } from "./interposing.ts";
import { PARRY_TOPICS } from "./parry-question.ts";
import { PRONE } from "./prone.ts";
import { fallIn, rearRanks } from "./ranks.ts";
import { resolve } from "./round.ts";
import { rule, rulings } from "./rulings.ts";
import { CompletedSheet, OptionsSchema, SheetSchema } from "./schemas.ts";
import { complete, faultIn } from "./sheet.ts";
import { renewShield, shieldKindOf } from "./shields.ts";
import { carriedState, freshState, State } from "./state.ts";
import { TABLES } from "./tables.ts";
import type { Adnd } from "./types.ts";

const base = d20Base(game);

export const adnd2e: Ruleset<Adnd> = {
  ...base,
  id: "adnd2e",
  title: "AD&D 2nd edition (Mortal Wombat)",
  credit:
    "Mortal Wombat's alternative systems for AD&D 2nd edition. Their author forbids selling or republishing them without approval.",
  sheetSchema: SheetSchema,
  stored: { sheet: CompletedSheet, state: State, sceneState: SceneState },
  optionsSchema: OptionsSchema,
  tables: TABLES,
  bestiary: BESTIARY,
  topics: [...PARRY_TOPICS, INTERPOSE_TOPIC],
  validateSheet: faultIn,
  completeSheet: complete,
  initialState: freshState,
  carriedState,
  temporaryConditions: [PRONE],
  place(newcomers, scene) {
    const rear = rearRanks(newcomers, scene);
    const later = new Set(rear.flatMap((fighter) => [fighter, mountOf(fighter, scene) ?? fighter]));
    const front = newcomers.filter((fighter) => !later.has(fighter));
    base.place(front, scene);
    if (rear.length === 0) return;
    fallIn(rear, front, scene);
    base.place([...later], scene);
  },
  actions,
  defaultOrder,
  resolve,
  afterEdit(fighter, formerSheet, scene) {
    const { sheet, state } = fighter;
    if (shieldKindOf(sheet) !== shieldKindOf(formerSheet) || sheet.shieldMaterial !== formerSheet.shieldMaterial) {
      renewShield(fighter);
    }
    if (isFighting(fighter)) state.felled = false;
    tidyWounds(fighter);
    base.afterEdit(fighter, formerSheet, scene);
  },
  rulings,
  applyRuling: rule,
  describe: (fighter, scene) => withHoldsAndWounds(base.describe(fighter, scene), fighter, scene),
};
