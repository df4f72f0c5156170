import type { Action, Order } from "@affray/protocol";
import { idIn, numberIn, plain, say } from "../../kit/index.ts";
import { applyRuling, D20_DIE, mountOf, RULING, rulingsFor } from "../d20/index.ts";
import { AVERAGE_SCORE } from "./abilities.ts";
import { isBleeding, staunch } from "./dying.ts";
import { game } from "./game.ts";
import { holderOf, letGo } from "./holds.ts";
import { isProne, knockDown, rise } from "./prone.ts";
import { HEIGHTS, STOPPED_BY } from "./schemas.ts";
import { SHIELDS_RULE, shieldOf } from "./shields.ts";
import { bruisesOf, shakeOff } from "./subdual.ts";
import type { Fighter, Resolution, Scene } from "./types.ts";

const SHIELD_WORDS = { any: "Any shield", tower: "Only a tower shield", none: "No shield" };
const HEIGHT_WORDS = { "by-size": "By size", always: "Always", never: "Never" };

export function rulings(fighter: Fighter, scene: Scene): Action[] {
  const { sheet, state } = fighter;
  const shield = shieldOf(fighter, scene);
  const shields = STOPPED_BY.map((id) => ({ id, label: SHIELD_WORDS[id] }));
  const heights = HEIGHTS.map((id) => ({ id, label: HEIGHT_WORDS[id] }));
  return [
    ...rulingsFor(fighter, scene),
    {
      id: "forbid-shield",
      label: "Forbid interposing against it",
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
      why: mountOf(fighter, scene) ? undefined : "It is not mounted.",
    },
    simple("return-shield", "Return the dropped shield", state.shieldDropped, "It has dropped no shield."),
    isProne(fighter)
      ? { id: "rise", label: "Stand it up", slots: [] }
      : { id: "knock-down", label: "Knock down", slots: [] },
    simple("free", "Free from the hold", holderOf(fighter, scene) !== undefined, "It is not in a hold."),
    simple("bind", "Stop the bleeding", isBleeding(fighter), "It is not bleeding."),
    simple(
      "shake-off",
      "Let subdual damage wear off",
      bruisesOf(fighter) > 0 && fighter.status !== "dead",
      "It has no subdual damage to recover from.",
    ),
  ];
}

export function rule(fighter: Fighter, ruling: Order, scene: Resolution): void {
  (RULINGS[ruling.action] ?? baseRuling)(fighter, scene, ruling);
}

const RULINGS: Record<string, (fighter: Fighter, scene: Resolution, ruling: Order) => void> = {
  "forbid-shield"(fighter, scene, ruling) {
    const stoppedBy = STOPPED_BY.find((id) => id === idIn(ruling, "stoppedBy")) ?? "none";
    fighter.sheet = { ...fighter.sheet, stoppedBy };
    scene.tell(RULING, say`${plain(SHIELD_WORDS[stoppedBy])} can be interposed against ${fighter}.`);
  },
  "repair-shield"(fighter, scene, ruling) {
    const { success } = scene.roll({
      by: fighter,
      rule: SHIELDS_RULE,
      dice: D20_DIE,
      purpose: say`to repair the shield`,
      needed: numberIn(ruling, "skill") ?? AVERAGE_SCORE,
      under: true,
    });
    if (success) fighter.state.shieldWear = 0;
  },
  height(fighter, scene, ruling) {
    const height = HEIGHTS.find((id) => id === idIn(ruling, "height")) ?? "by-size";
    fighter.sheet = { ...fighter.sheet, height };
    scene.tell(RULING, say`${fighter}'s height advantage: ${plain(HEIGHT_WORDS[height].toLowerCase())}.`);
  },
  "return-shield"(fighter, scene) {
    fighter.state.shieldDropped = false;
    scene.tell(RULING, say`${fighter} has the shield back.`);
  },
  "knock-down"(fighter, scene) {
    scene.tell(RULING, say`${fighter} is knocked to the ground.`);
    knockDown(fighter, scene);
  },
  free(fighter, scene) {
    const holder = holderOf(fighter, scene);
    if (holder) letGo(holder, scene);
  },
  rise,
  bind: staunch,
  "shake-off": (fighter, scene) => shakeOff(game, fighter, scene),
};

function baseRuling(fighter: Fighter, scene: Resolution, ruling: Order): void {
  applyRuling(game, fighter, ruling, scene);
}

/** A ruling with no slots, greyed unless it applies. */
function simple(id: string, label: string, applies: boolean, why: string): Action {
  return { id, label, slots: [], why: applies ? undefined : why };
}
