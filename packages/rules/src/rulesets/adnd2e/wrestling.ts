import type { Action } from "@affray/protocol";
import { isFighting, plain, say } from "../../kit/index.ts";
import { type Arm, armsAtHand, blowsOf, canAct, D20_DIE, land, strike } from "../d20/index.ts";
import { AVERAGE_SCORE, strengthOf } from "./abilities.ts";
import type { Fray } from "./fray.ts";
import { captiveOf, holderOf, letGo, WRESTLING } from "./holds.ts";
import { forfeit, type Plan } from "./plans.ts";
import type { Blow, Fighter, Resolution, Scene } from "./types.ts";
import { unarmed } from "./unarmed.ts";

export const HOLDER_ACTIONS: readonly Action[] = [
  { id: "squeeze", label: "Keep the hold", detail: "Its damage needs no roll. Any other order lets go", slots: [] },
  { id: "restrain", label: "Keep the hold, without harm", slots: [] },
];

export function heldActions(fighter: Fighter, scene: Scene): Action[] {
  const penalty = penaltyOf(fighter, scene);
  return [
    {
      id: "break-free",
      label: "Break free",
      detail: `Strength against Strength${penalty > 0 ? `, at -${penalty}` : ""}`,
      slots: [],
    },
    {
      id: "maul",
      label: "Use natural weapons",
      detail: "On the holder, after a Dexterity roll",
      slots: [],
      why: naturalWeapons(fighter, scene) ? undefined : "Only natural weapons can be used from within a hold.",
    },
  ];
}

export function naturalWeapons(fighter: Fighter, scene: Scene): Arm | undefined {
  return armsAtHand(fighter, scene).find((arm) => arm.kind === "natural" && arm.melee);
}

/** One hold at a time, and none by one who is itself held. It takes up the rest of the round for both. */
export function takeHold({ by, target }: Blow, fray: Fray): void {
  const { scene } = fray;
  if (!canAct(by) || !isFighting(target) || holderOf(target, scene) || holderOf(by, scene)) return;
  scene.tell(WRESTLING, say`${by} has ${target} in a hold.`);
  letGo(target, scene);
  by.state.holding = target.id;
  target.state.held = { by: by.id, since: scene.round };
  forfeit(fray.planOf(by));
  forfeit(fray.planOf(target));
}

export function squeeze({ fighter }: Plan, { game, scene }: Fray): void {
  const target = captiveOf(fighter, scene);
  if (!target) return;
  scene.tell(WRESTLING, say`${fighter} tightens the hold on ${target}.`);
  land(game, { by: fighter, target, arm: unarmed("wrestle"), missile: false }, scene);
}

/** Each rolls at or under Strength, and the higher success wins. Anything else leaves the hold as it is. */
export function breakFree({ fighter }: Plan, { scene }: Fray): void {
  const holder = holderOf(fighter, scene);
  if (!holder) return;
  const penalty = penaltyOf(fighter, scene);
  const tiring = plain(penalty > 0 ? `, at -${penalty} Strength for the rounds held` : "");
  const contest = { rule: WRESTLING, dice: D20_DIE, under: true };
  const [own, other] = scene.rollAll([
    { ...contest, by: fighter, needed: strengthOf(fighter, scene) - penalty, purpose: say`to break free${tiring}` },
    { ...contest, by: holder, needed: strengthOf(holder, scene), purpose: say`to keep the hold` },
  ]);
  if (!own?.success || (other?.success && other.natural >= own.natural)) {
    const why = plain(own?.success ? ": breaking it takes the higher success" : "");
    scene.tell(WRESTLING, say`${holder} keeps the hold on ${fighter}${why}.`);
    return;
  }
  fighter.state.held = null;
  holder.state.holding = null;
  scene.tell(WRESTLING, say`${fighter} breaks ${holder}'s hold.`);
}

/** One whose holder has let go or fallen attacks freely. */
export function maul(plan: Plan, fray: Fray): void {
  const { game, scene } = fray;
  const { fighter } = plan;
  const holder = holderOf(fighter, scene);
  const target = holder ?? fray.foeOf(plan);
  const arm = naturalWeapons(fighter, scene);
  if (!target || !arm || !isFighting(fighter) || (holder && !twistsRound(fighter, scene))) return;
  for (const blow of blowsOf(game, { by: fighter, target, arm, missile: false }, scene)) {
    if (isFighting(target)) strike(game, blow, scene);
  }
}

function twistsRound(fighter: Fighter, scene: Resolution): boolean {
  const { success } = scene.roll({
    by: fighter,
    rule: WRESTLING,
    dice: D20_DIE,
    purpose: say`to strike from within the hold`,
    needed: fighter.sheet.dexterity ?? AVERAGE_SCORE,
    under: true,
  });
  return success;
}

/** Nothing in the first round that the hold is kept, and one more in each after it. */
function penaltyOf({ state }: Fighter, scene: Scene): number {
  return Math.max(0, scene.round - (state.held?.since ?? scene.round) - 1);
}
