import type { Action, Order } from "@affray/protocol";
import { idIn, numberIn, plain, say } from "../../kit/index.ts";
import { applyRuling, D20_DIE, mountOf, rulingsFor } from "../d20/index.ts";
import { AVERAGE_SCORE } from "./abilities.ts";
import { game } from "./game.ts";
import { holderOf, letGo } from "./holds.ts";
import { type Board, type Figure, HEIGHTS, type Round, STOPPED_BY } from "./kit.ts";
import { isProne, knockDown, rise } from "./overbearing.ts";
import { SHIELDS_RULE, shieldOf } from "./shields.ts";
import { bruisesOf, isBleeding, shakeOff, staunch } from "./wounds.ts";

const RULE = "Ruling";
const SHIELD_WORDS = { any: "Any shield", tower: "Only a tower shield", none: "No shield" };
const HEIGHT_WORDS = { "by-size": "By size", always: "Always", never: "Never" };

export function rulings(figure: Figure, scene: Board): Action[] {
  const { sheet, state } = figure;
  const shield = shieldOf(figure, scene);
  const shields = STOPPED_BY.map((id) => ({ id, label: SHIELD_WORDS[id] }));
  const heights = HEIGHTS.map((id) => ({ id, label: HEIGHT_WORDS[id] }));
  return [
    ...rulingsFor(figure, scene),
    {
      id: "forbid-shield",
      label: "Forbid shield parries against it",
      slots: [{ type: "choice", name: "stoppedBy", label: "Stopped by", choices: shields, default: "none" }],
    },
    {
      id: "repair-shield",
      label: "Call for a shield repair roll",
      detail: sheet.magicShield ? "A magic shield may be beyond an armourer" : undefined,
      slots: [{ type: "number", name: "skill", label: "Armourer's score", min: 1, max: 25, default: AVERAGE_SCORE }],
      why: shield && shield.left < shield.full ? undefined : "It has no damaged shield.",
    },
    {
      id: "height",
      label: "Rule on its height advantage",
      slots: [{ type: "choice", name: "height", label: "It has it", choices: heights, default: sheet.height }],
      why: mountOf(figure, scene) ? undefined : "It is not mounted.",
    },
    call("return-shield", "Return the dropped shield", state.shieldDropped, "It has dropped no shield."),
    isProne(figure) ? { id: "rise", label: "Stand it up", slots: [] } : { id: "fell", label: "Knock down", slots: [] },
    call("free", "Free from the hold", holderOf(figure, scene) !== undefined, "It is not in a hold."),
    call("bind", "Stop the bleeding", isBleeding(figure), "It is not bleeding."),
    call(
      "shake-off",
      "Let subdual damage wear off",
      bruisesOf(figure) > 0 && figure.status !== "dead",
      "It has no subdual damage to recover from.",
    ),
  ];
}

export function rule(figure: Figure, ruling: Order, scene: Round): void {
  (CALLS[ruling.action] ?? baseRuling)(figure, scene, ruling);
}

const CALLS: Record<string, (figure: Figure, scene: Round, ruling: Order) => void> = {
  "forbid-shield"(figure, scene, ruling) {
    const stoppedBy = STOPPED_BY.find((id) => id === idIn(ruling, "stoppedBy")) ?? "none";
    figure.sheet = { ...figure.sheet, stoppedBy };
    scene.tell(RULE, say`${plain(SHIELD_WORDS[stoppedBy])} can be interposed against ${figure}.`);
  },
  "repair-shield"(figure, scene, ruling) {
    const { success } = scene.roll({
      by: figure,
      rule: SHIELDS_RULE,
      dice: D20_DIE,
      purpose: say`to repair the shield`,
      needed: numberIn(ruling, "skill") ?? AVERAGE_SCORE,
      under: true,
    });
    if (success) figure.state.shieldWear = 0;
  },
  height(figure, scene, ruling) {
    const height = HEIGHTS.find((id) => id === idIn(ruling, "height")) ?? "by-size";
    figure.sheet = { ...figure.sheet, height };
    scene.tell(RULE, say`${figure}'s height advantage: ${plain(HEIGHT_WORDS[height].toLowerCase())}.`);
  },
  "return-shield"(figure, scene) {
    figure.state.shieldDropped = false;
    scene.tell(RULE, say`${figure} has the shield back.`);
  },
  fell(figure, scene) {
    scene.tell(RULE, say`${figure} is knocked to the ground.`);
    knockDown(figure, scene);
  },
  free(figure, scene) {
    const holder = holderOf(figure, scene);
    if (holder) letGo(holder, scene);
  },
  rise,
  bind: staunch,
  "shake-off": shakeOff,
};

function baseRuling(figure: Figure, scene: Round, ruling: Order): void {
  applyRuling(game, figure, ruling, scene);
}

function call(id: string, label: string, applies: boolean, why: string): Action {
  return { id, label, slots: [], why: applies ? undefined : why };
}
