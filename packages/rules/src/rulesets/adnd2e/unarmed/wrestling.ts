import type { Action } from "@affray/protocol";
import { isFighting, plain, say } from "../../../kit/index.ts";
import * as d20 from "../../d20/index.ts";
import { captiveOf, holderOf, isTooLargeToHold, letGo, WRESTLING } from "../fighter/holds.ts";
import { strengthOf } from "../fighter/scores.ts";
import { forfeitRound, type Plan, type RoundState } from "../round-state.ts";
import type { Attack, Fighter, Resolution, Scene } from "../types.ts";
import { unarmedWeapon } from "./styles.ts";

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

function naturalWeapons(fighter: Fighter, scene: Scene): d20.Weapon | undefined {
  return d20.weaponsAtHand(fighter, scene).find((weapon) => weapon.kind === "natural" && weapon.melee);
}

/** One hold at a time, and none by one who is itself held. It takes up the rest of the round for both. */
export function takeHold({ by, target }: Attack, round: RoundState): void {
  const { scene } = round;
  if (!d20.canAct(by) || !isFighting(target) || holderOf(target, scene) || holderOf(by, scene)) return;
  if (isTooLargeToHold(target, by)) {
    scene.tell(WRESTLING, say`${target} is too large for ${by} to hold.`);
    return;
  }
  scene.tell(WRESTLING, say`${by} has ${target} in a hold.`);
  letGo(target, scene);
  by.state.holding = target.id;
  target.state.held = { by: by.id, since: scene.round };
  forfeitRound(round.planOf(by));
  forfeitRound(round.planOf(target));
}

export function squeeze({ fighter }: Plan, { game, scene }: RoundState): void {
  const target = captiveOf(fighter, scene);
  if (!target) return;
  scene.tell(WRESTLING, say`${fighter} tightens the hold on ${target}.`);
  d20.applyHit(game, { by: fighter, target, weapon: unarmedWeapon("wrestle"), missile: false }, scene);
}

/** Each rolls at or under Strength, and the higher success wins. Anything else leaves the hold as it is. */
export function breakFree({ fighter }: Plan, { scene }: RoundState): void {
  const holder = holderOf(fighter, scene);
  if (!holder) return;
  const penalty = penaltyOf(fighter, scene);
  const tiring = plain(penalty > 0 ? `, at -${penalty} Strength for the rounds held` : "");
  const contest = { rule: WRESTLING, dice: d20.D20_DIE, under: true };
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
export function maul(plan: Plan, round: RoundState): void {
  const { game, scene } = round;
  const { fighter } = plan;
  const holder = holderOf(fighter, scene);
  const target = holder ?? round.foeOf(plan);
  const weapon = naturalWeapons(fighter, scene);
  if (!target || !weapon || !isFighting(fighter) || (holder && !passesDexterityRoll(fighter, scene))) return;
  for (const attack of d20.attacksOf(game, { by: fighter, target, weapon, missile: false }, scene)) {
    if (isFighting(target)) d20.resolveAttack(game, attack, scene);
  }
}

function passesDexterityRoll(fighter: Fighter, scene: Resolution): boolean {
  const { success } = scene.roll({
    by: fighter,
    rule: WRESTLING,
    dice: d20.D20_DIE,
    purpose: say`to strike from within the hold`,
    needed: fighter.sheet.dexterity ?? d20.AVERAGE_SCORE,
    under: true,
  });
  return success;
}

/** Nothing in the first round that the hold is kept, and one more in each after it. */
function penaltyOf({ state }: Fighter, scene: Scene): number {
  return Math.max(0, scene.round - (state.held?.since ?? scene.round) - 1);
}
