import { isFighting, type Ruleset } from "../../kit/index.ts";
import { actionsOf } from "./actions.ts";
import { adopt } from "./adopt.ts";
import { place } from "./arrival.ts";
import { putToSleep } from "./conditions.ts";
import { describe } from "./describe.ts";
import { partIfApart } from "./mounts.ts";
import { defaultOrder } from "./orders.ts";
import { applyRuling, rulingsFor } from "./rulings.ts";
import { carriedState, faultIn, freshState } from "./sheet.ts";
import type { D20, Figure, Game } from "./types.ts";
import { hurt, mend } from "./wounds.ts";

type Own = "id" | "title" | "credit" | "sheetSchema" | "optionsSchema" | "tables" | "bestiary" | "complete" | "resolve";

/** The parts of a ruleset that the d20 games have in common. A game spreads them, and replaces what it must. */
export function d20Base(game: Game): Omit<Ruleset<D20>, Own> {
  return {
    field: "plane",
    topics: [],
    faultIn,
    adopt: (adoption, rules) => adopt(game, adoption, rules),
    freshState,
    freshField: () => ({}),
    carriedState,
    arrive(newcomers, scene) {
      place(newcomers, scene);
      for (const figure of newcomers) {
        bedDown(figure);
        if (figure.wounds > 0 && isFighting(figure)) game.settle(figure, scene);
      }
    },
    step: ({ round }) => ({ kind: "round", heading: `Round ${round}` }),
    actions: (figure, scene) => actionsOf(game, figure, scene),
    defaultOrder,
    harm: (figure, amount, scene) => hurt(game, figure, amount, scene),
    mend: (figure, amount, scene) => mend(game, figure, amount, scene),
    amend(figure, formerSheet, scene) {
      partIfApart(figure, scene);
      bedDown(figure);
      figure.state.burns = Math.min(figure.state.burns, figure.wounds);
      if (figure.sheet.hitPoints !== formerSheet.hitPoints) game.settle(figure, scene);
    },
    settle: game.settle,
    rulings: rulingsFor,
    rule: (figure, ruling, scene) => applyRuling(game, figure, ruling, scene),
    describe: (figure, scene) => describe(game, figure, scene),
  };
}

/** A sheet's `asleep` becomes a condition, and leaves the sheet so that it does not outlive the waking. */
function bedDown(figure: Figure): void {
  if (!figure.sheet.asleep) return;
  const { asleep: _, ...awake } = figure.sheet;
  figure.sheet = awake;
  putToSleep(figure);
}
