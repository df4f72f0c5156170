import type { Ruleset } from "../../kit/index.ts";
import { carriedState, d20Base, freshState, SceneState, statsFrom } from "../d20/index.ts";
import { BESTIARY } from "../holmes/bestiary.ts";
import { complete } from "../holmes/sheet.ts";
import { game } from "./game.ts";
import { applyMark, markRulings } from "./marks.ts";
import { orderWithBetterHand } from "./off-hand.ts";
import { unjoined } from "./pairs.ts";
import { withRatings } from "./prompt.ts";
import { resolve } from "./round.ts";
import { CompletedSheet, OptionsSchema, SheetSchema, State } from "./schemas.ts";
import { ratingInHand } from "./size-rating.ts";
import { TABLES } from "./tables.ts";
import type { Thranconia } from "./types.ts";

const base = d20Base(game);

export const thranconia: Ruleset<Thranconia> = {
  ...base,
  id: "thranconia",
  title: "Thranconia (Blueholme melee variant)",
  credit: "Thranconia's melee variant for Blueholme, which adapts Chainmail's weapon classes. Tables from Blueholme.",
  sheetSchema: SheetSchema,
  stored: { sheet: CompletedSheet, state: State, sceneState: SceneState },
  optionsSchema: OptionsSchema,
  tables: TABLES,
  bestiary: BESTIARY,
  completeSheet: complete,
  initialState: () => unjoined(freshState()),
  carriedState: (fighter) => unjoined(carriedState(fighter)),
  actions: (fighter, scene) => withRatings(base.actions(fighter, scene), fighter, scene),
  defaultOrder: orderWithBetterHand,
  resolve,
  rulings: (fighter, scene) => [...markRulings(fighter), ...base.rulings(fighter, scene)],
  applyRuling(fighter, ruling, scene) {
    applyMark(fighter, ruling.action, scene);
    base.applyRuling(fighter, ruling, scene);
  },
  describe(fighter, scene) {
    const { climbing, undetected } = fighter.sheet;
    const description = base.describe(fighter, scene);
    description.stats.push(
      ...statsFrom({ "S-R": ratingInHand(fighter, scene), Undetected: undetected ? "yes" : undefined }),
    );
    if (climbing) description.tags.push("climbing");
    return description;
  },
};
