import type { Order } from "@affray/protocol";
import { idIn, isFighting, type Phrase, say, secret } from "../../kit/index.ts";
import { type Bout, defenceOf } from "./bouts.ts";
import { CRITICAL, FUMBLE, SUCCESS } from "./grades.ts";
import { wordsOf } from "./sheet.ts";
import type { Carried, Fighter, Resolution, Scene } from "./types.ts";
import { type Arm, type HandWeapon, handWeapons, takeInHand } from "./weapons.ts";

export function nameOf(fighter: Fighter, arm: Arm): Phrase {
  return secret(fighter, wordsOf(arm.id), "weapon");
}

/** A fumble with a fist or a natural weapon is only a failure. */
export function loseWeapons(bouts: readonly Bout[], scene: Resolution): void {
  for (const bout of bouts) {
    for (const { arm, score } of bout.swings) {
      if (score.grade !== FUMBLE || arm.carried?.place !== "in hand" || !isFighting(bout.fighter)) continue;
      arm.carried.place = fumble(bout, nameOf(bout.fighter, arm), scene);
    }
  }
}

/** The best opposing grade decides where the weapon goes. */
function fumble({ fighter, opponents }: Bout, weapon: Phrase, scene: Resolution): Carried["place"] {
  const best = opponents.reduce((best, next) => (defenceOf(next).grade > defenceOf(best).grade ? next : best));
  const { grade } = defenceOf(best);
  if (grade < SUCCESS) {
    scene.tell("Fumble", say`${fighter}'s ${weapon} drops to the ground. Picking it up takes a round.`);
    return "dropped";
  }
  if (grade === CRITICAL && victorsChoice(best.fighter, fighter, weapon, scene) === "out-of-reach") {
    scene.tell("Fumble", say`${best.fighter} sends ${fighter}'s ${weapon} flying out of reach.`);
    return "out of reach";
  }
  scene.tell("Fumble", say`${best.fighter} knocks ${fighter}'s ${weapon} away. It can be picked up next turn.`);
  return "knocked away";
}

function victorsChoice(victor: Fighter, fumbler: Fighter, weapon: Phrase, scene: Resolution) {
  if (!isFighting(victor)) return "out-of-reach";
  return scene.choose({
    by: victor,
    topic: "fumble",
    rule: "Fumble",
    text: say`${victor} has disarmed ${fumbler}. Where does the ${weapon} go?`,
    choices: [
      { id: "out-of-reach", label: say`Out of reach`, detail: say`It stays there until the referee returns it.` },
      { id: "knocked-away", label: say`Knocked away`, detail: say`It can be picked up next turn.` },
    ],
    default: "out-of-reach",
  });
}

/** The weapons that a free hand could pick up or draw now. */
export function recoverable(fighter: Fighter, place: "dropped" | "stowed", scene: Scene): HandWeapon[] {
  const weapons = handWeapons(fighter, scene);
  const armed = weapons.some(({ carried, offHand }) => !offHand && carried.place === "in hand");
  return weapons.filter(({ carried, offHand }) => carried.place === place && (offHand || !armed));
}

/** Picks a weapon up as soon as may be, and draws a spare only when there is none to wait for. */
export function usualRecovery(fighter: Fighter, scene: Scene): Order | undefined {
  const { weapons } = fighter.state;
  if (weapons.every(({ place }) => place === "in hand")) return undefined;
  const [dropped] = recoverable(fighter, "dropped", scene);
  if (dropped) return { action: "pick-up", args: { weapon: String(dropped.index) } };
  if (weapons.some(({ place }) => place === "knocked away")) return undefined;
  const [spare] = recoverable(fighter, "stowed", scene);
  return spare && { action: "draw", args: { weapon: String(spare.index) } };
}

/** The weapon named by an order's `weapon` slot. */
export function weaponIn(order: Order, fighter: Fighter, scene: Scene): HandWeapon | undefined {
  const id = idIn(order, "weapon");
  return id === undefined ? undefined : handWeapons(fighter, scene).find(({ index }) => String(index) === id);
}

/** The weapon is in hand at the round's end, whatever was rolled. */
export function recover(fighter: Fighter, order: Order, scene: Resolution): void {
  const arm = weaponIn(order, fighter, scene);
  if (!arm) return;
  takeInHand(fighter, arm);
  const weapon = nameOf(fighter, arm);
  if (order.action === "draw") scene.tell("Drawing", say`${fighter} spends the round drawing the spare ${weapon}.`);
  else scene.tell("Fumble", say`${fighter} spends the round picking the ${weapon} up.`);
}
