import { isFighting, type Ruleset } from "../../kit/index.ts";
import { actionsOf } from "./actions.ts";
import { adopt } from "./adopt.ts";
import { place } from "./arrival.ts";
import { putToSleep } from "./conditions.ts";
import { defaultOrder } from "./default-order.ts";
import { describe } from "./describe.ts";
import { partIfApart } from "./mounts.ts";
import { applyRuling, rulingsFor } from "./rulings.ts";
import { faultIn } from "./sheet-faults.ts";
import { carriedState, freshState } from "./state.ts";
import type { D20, Fighter, Game } from "./types.ts";
import { hurt, mend } from "./wounds.ts";

type Own =
  | "id"
  | "title"
  | "credit"
  | "sheetSchema"
  | "optionsSchema"
  | "tables"
  | "bestiary"
  | "completeSheet"
  | "resolve"
  | "stored";

/** The parts of a ruleset that the d20 games have in common. A game spreads them, and replaces what it must. */
export function d20Base(game: Game): Omit<Ruleset<D20>, Own> {
  return {
    layout: "plane",
    topics: [],
    validateSheet: faultIn,
    convertStatBlock: (adoption, rules) => adopt(game, adoption, rules),
    initialState: freshState,
    initialSceneState: () => ({}),
    carriedState,
    place(newcomers, scene) {
      place(newcomers, scene);
      for (const fighter of newcomers) {
        bedDown(fighter);
        if (fighter.wounds > 0 && isFighting(fighter)) game.settle(fighter, scene);
      }
    },
    step: ({ round }) => ({ kind: "round", heading: `Round ${round}` }),
    actions: (fighter, scene) => actionsOf(game, fighter, scene),
    defaultOrder,
    damage: (fighter, amount, scene) => hurt(game, fighter, amount, scene),
    heal: (fighter, amount, scene) => mend(game, fighter, amount, scene),
    afterEdit(fighter, formerSheet, scene) {
      partIfApart(fighter, scene);
      bedDown(fighter);
      fighter.state.burns = Math.min(fighter.state.burns, fighter.wounds);
      if (fighter.sheet.hitPoints !== formerSheet.hitPoints) game.settle(fighter, scene);
    },
    updateStatus: game.settle,
    rulings: rulingsFor,
    applyRuling: (fighter, ruling, scene) => applyRuling(game, fighter, ruling, scene),
    describe: (fighter, scene) => describe(game, fighter, scene),
  };
}

/** A sheet's `asleep` becomes a condition, and leaves the sheet so that it does not outlive the waking. */
function bedDown(fighter: Fighter): void {
  if (!fighter.sheet.asleep) return;
  const { asleep: _, ...awake } = fighter.sheet;
  fighter.sheet = awake;
  putToSleep(fighter);
}
