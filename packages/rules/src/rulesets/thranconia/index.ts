import type { Ruleset } from "../../kit/index.ts";
import { carriedState, d20Base, freshState, statsFrom } from "../d20/index.ts";
import { BESTIARY } from "../holmes/bestiary.ts";
import { complete } from "../holmes/family.ts";
import { game } from "./game.ts";
import { orderWithBetterHand } from "./hands.ts";
import { OptionsSchema, SheetSchema, type Thranconia } from "./kit.ts";
import { applyMark, markRulings } from "./marks.ts";
import { withRatings } from "./prompt.ts";
import { resolve } from "./round.ts";
import { ratingInHand } from "./size-rating.ts";
import { TABLES } from "./tables.ts";

const base = d20Base(game);

export const thranconia: Ruleset<Thranconia> = {
  ...base,
  id: "thranconia",
  title: "Thranconia (Blueholme melee variant)",
  credit: "Thranconia's melee variant for Blueholme, which adapts Chainmail's weapon classes. Tables from Blueholme.",
  sheetSchema: SheetSchema,
  optionsSchema: OptionsSchema,
  tables: TABLES,
  bestiary: BESTIARY,
  complete,
  freshState: () => ({ ...freshState(), joined: [] }),
  carriedState: (figure) => ({ ...carriedState(figure), joined: [] }),
  actions: (figure, scene) => withRatings(base.actions(figure, scene), figure, scene),
  defaultOrder: orderWithBetterHand,
  resolve,
  rulings: (figure, scene) => [...markRulings(figure), ...base.rulings(figure, scene)],
  rule(figure, ruling, scene) {
    applyMark(figure, ruling.action, scene);
    base.rule(figure, ruling, scene);
  },
  describe(figure, scene) {
    const { climbing, undetected } = figure.sheet;
    const description = base.describe(figure, scene);
    description.stats.push(
      ...statsFrom({ "S-R": ratingInHand(figure, scene), Undetected: undetected ? "yes" : undefined }),
    );
    if (climbing) description.tags.push("climbing");
    return description;
  },
};
