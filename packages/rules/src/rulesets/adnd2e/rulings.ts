import type { Action, Order } from "@affray/protocol";
import { idIn, numberIn, plain, say } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import { isBleeding, stopBleeding } from "./dying.ts";
import { shieldOf } from "./fighter/armor.ts";
import { holderOf, letGo } from "./fighter/holds.ts";
import { isProne, knockDown, rise } from "./fighter/movement.ts";
import { HEIGHTS, STOPPED_BY } from "./schemas/sheet.ts";
import { SHIELDS_RULE } from "./shields/handling.ts";
import type { Adnd, Fighter, Resolution, Scene } from "./types.ts";
import { bruisesOf, shakeOff } from "./unarmed/subdual.ts";

const SHIELD_WORDS = { any: "Any shield", tower: "Only a tower shield", none: "No shield" };
const HEIGHT_WORDS = { "by-size": "By size", always: "Always", never: "Never" };

export function rulings(fighter: Fighter, scene: Scene): Action[] {
  const { sheet, state } = fighter;
  const shield = shieldOf(fighter, scene);
  const shields = STOPPED_BY.map((id) => ({ id, label: SHIELD_WORDS[id] }));
  const heights = HEIGHTS.map((id) => ({ id, label: HEIGHT_WORDS[id] }));
  return [
    ...d20.rulings(fighter, scene),
    {
      id: "forbid-shield",
      label: "Forbid interposing against it",
      slots: [{ type: "choice", name: "stoppedBy", label: "Stopped by", choices: shields, default: "none" }],
    },
    {
      id: "repair-shield",
      label: "Call for a shield repair roll",
      detail: sheet.magicShield ? "A magic shield may be beyond an armourer" : undefined,
      slots: [
        { type: "number", name: "skill", label: "Armourer's score", min: 1, max: 25, default: d20.AVERAGE_SCORE },
      ],
      why: shield && shield.left < shield.full ? undefined : "It has no damaged shield.",
    },
    {
      id: "height",
      label: "Rule on its height advantage",
      slots: [{ type: "choice", name: "height", label: "It has it", choices: heights, default: sheet.height }],
      why: d20.mountOf(fighter, scene) ? undefined : "It is not mounted.",
    },
    d20.plainRuling("return-shield", "Return the dropped shield", state.shieldDropped, "It has dropped no shield."),
    isProne(fighter)
      ? { id: "rise", label: "Stand it up", slots: [] }
      : { id: "knock-down", label: "Knock down", slots: [] },
    d20.plainRuling("free", "Free from the hold", holderOf(fighter, scene) !== undefined, "It is not in a hold."),
    d20.plainRuling("bind", "Stop the bleeding", isBleeding(fighter), "It is not bleeding."),
    d20.plainRuling(
      "shake-off",
      "Let subdual damage wear off",
      bruisesOf(fighter) > 0 && fighter.status !== "dead",
      "It has no subdual damage to recover from.",
    ),
  ];
}

export function applyRuling(game: d20.Game<Adnd>, fighter: Fighter, ruling: Order, scene: Resolution): void {
  const own = RULINGS[ruling.action];
  if (own) own(fighter, scene, ruling, game);
  else d20.applyRuling(game, fighter, ruling, scene);
}

const RULINGS: Record<string, (fighter: Fighter, scene: Resolution, ruling: Order, game: d20.Game<Adnd>) => void> = {
  "forbid-shield"(fighter, scene, ruling) {
    const stoppedBy = STOPPED_BY.find((id) => id === idIn(ruling, "stoppedBy")) ?? "none";
    fighter.sheet = { ...fighter.sheet, stoppedBy };
    scene.tell(d20.RULING, say`${plain(SHIELD_WORDS[stoppedBy])} can be interposed against ${fighter}.`);
  },
  "repair-shield"(fighter, scene, ruling) {
    const { success } = scene.roll({
      by: fighter,
      rule: SHIELDS_RULE,
      dice: d20.D20_DIE,
      purpose: say`to repair the shield`,
      needed: numberIn(ruling, "skill") ?? d20.AVERAGE_SCORE,
      under: true,
    });
    if (success) fighter.state.shieldWear = 0;
  },
  height(fighter, scene, ruling) {
    const height = HEIGHTS.find((id) => id === idIn(ruling, "height")) ?? "by-size";
    fighter.sheet = { ...fighter.sheet, height };
    scene.tell(d20.RULING, say`${fighter}'s height advantage: ${plain(HEIGHT_WORDS[height].toLowerCase())}.`);
  },
  "return-shield"(fighter, scene) {
    fighter.state.shieldDropped = false;
    scene.tell(d20.RULING, say`${fighter} has the shield back.`);
  },
  "knock-down"(fighter, scene) {
    scene.tell(d20.RULING, say`${fighter} is knocked to the ground.`);
    knockDown(fighter, scene);
  },
  free(fighter, scene) {
    const holder = holderOf(fighter, scene);
    if (holder) letGo(holder, scene);
  },
  rise,
  bind: stopBleeding,
  "shake-off": (fighter, scene, _, game) => shakeOff(game, fighter, scene),
};
