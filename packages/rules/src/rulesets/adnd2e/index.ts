import { isFighting, type Ruleset } from "../../kit/index.ts";
import { d20Base, mountOf } from "../d20/index.ts";
import { actions } from "./actions.ts";
import { BESTIARY } from "./bestiary.ts";
import { withHoldsAndWounds } from "./describe.ts";
import { game } from "./game.ts";
import { INTERPOSE_TOPIC } from "./interposing.ts";
import { type Adnd, OptionsSchema, SheetSchema } from "./kit.ts";

import { defaultOrder } from "./orders.ts";
import { PARRY_TOPICS } from "./parrying.ts";
import { fallIn, rearRanks } from "./ranks.ts";
import { resolve } from "./round.ts";
import { rule, rulings } from "./rulings.ts";
import { carriedState, complete, faultIn, freshState } from "./sheet.ts";
import { kindOf, renewShield } from "./shields.ts";
import { TABLES } from "./tables.ts";
import { tidyWounds } from "./wounds.ts";

const base = d20Base(game);

export const adnd2e: Ruleset<Adnd> = {
  ...base,
  id: "adnd2e",
  title: "AD&D 2nd edition (Mortal Wombat)",
  credit:
    "Mortal Wombat's alternative systems for AD&D 2nd edition. Their author forbids selling or republishing them without approval.",
  sheetSchema: SheetSchema,
  optionsSchema: OptionsSchema,
  tables: TABLES,
  bestiary: BESTIARY,
  topics: [...PARRY_TOPICS, INTERPOSE_TOPIC],
  faultIn,
  complete,
  freshState,
  carriedState,
  arrive(newcomers, scene) {
    const rear = rearRanks(newcomers, scene);
    const later = new Set(rear.flatMap((figure) => [figure, mountOf(figure, scene) ?? figure]));
    const front = newcomers.filter((figure) => !later.has(figure));
    base.arrive(front, scene);
    if (rear.length === 0) return;
    fallIn(rear, front, scene);
    base.arrive([...later], scene);
  },
  actions,
  defaultOrder,
  resolve,
  amend(figure, formerSheet, scene) {
    const { sheet, state } = figure;
    if (kindOf(sheet) !== kindOf(formerSheet) || sheet.shieldMaterial !== formerSheet.shieldMaterial)
      renewShield(figure);
    if (isFighting(figure)) state.felled = false;

    tidyWounds(figure);
    base.amend(figure, formerSheet, scene);
  },
  rulings,
  rule,
  describe: (figure, scene) => withHoldsAndWounds(base.describe(figure, scene), figure, scene),
};
