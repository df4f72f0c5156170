import type { Ruleset } from "../../kit/index.ts";
import { adopt } from "./adopt.ts";
import { arrive } from "./arrival.ts";
import { BESTIARY } from "./bestiary.ts";
import { isTurnStart, step } from "./clock.ts";
import { describe } from "./describe.ts";
import { faultIn } from "./faults.ts";
import { mend, settle } from "./healing.ts";
import { amend, carriedState, freshField, freshState } from "./lifecycle.ts";
import { Options } from "./options.ts";
import { roundActions, usualRoundOrder } from "./round-orders.ts";
import { rule, rulings } from "./rulings.ts";
import { complete, Draft, Sheet } from "./sheet.ts";
import { harm } from "./shock.ts";
import { SceneState, State } from "./state.ts";
import { TABLES } from "./tables.ts";
import { TOPICS } from "./topics.ts";
import { turnActions, usualTurnOrder } from "./turn-orders.ts";
import { resolve } from "./turns.ts";
import type { Mls } from "./types.ts";

export const mls: Ruleset<Mls> = {
  id: "mls",
  title: "New MLS",
  credit: "The New MLS combat system, https://tasl1.fortunecity.ws/Newmls.html",
  layout: "ranks",
  sheetSchema: Draft,
  stored: { sheet: Sheet, state: State, sceneState: SceneState },
  optionsSchema: Options,
  tables: TABLES,
  bestiary: BESTIARY,
  topics: TOPICS,

  validateSheet: faultIn,
  completeSheet: complete,
  convertStatBlock: adopt,
  initialState: freshState,
  initialSceneState: freshField,
  carriedState,
  place: arrive,

  step,
  actions: (fighter, scene) => (isTurnStart(scene) ? turnActions : roundActions)(fighter, scene),
  defaultOrder: (fighter, scene) => (isTurnStart(scene) ? usualTurnOrder : usualRoundOrder)(fighter, scene),
  resolve,

  damage: harm,
  heal: mend,
  afterEdit: amend,
  updateStatus: settle,
  rulings,
  applyRuling: rule,
  describe,
};
