import { type Phrase, plain, say } from "../../kit/index.ts";
import { type Arm, armsAtHand, FISTS, foesWithin, MELEE_RANGE } from "../d20/index.ts";
import type { Blow, Board, Figure } from "./kit.ts";
import type { Fray, Turn } from "./turns.ts";
import { isMediumOrLarger } from "./weapons.ts";

const RULE = "Armed against unarmed";

const LABELS = {
  fist: "punch",
  gauntlet: "gauntlet",
  pommel: "pommel",
  wrestle: "wrestling",
  overbear: "overbearing",
};
export type Manner = keyof typeof LABELS;

export function unarmed(manner: Manner): Arm {
  return { ...FISTS, id: manner, label: LABELS[manner] };
}

/** How a blow is struck, if it is unarmed combat. Natural weapons are not. */
export function mannerOf(by: Figure, arm: Arm): Manner | undefined {
  if (arm.kind !== "fists") return undefined;
  return arm.id === FISTS.id ? usualPunch(by) : (arm.id as Manner);
}

/** What anyone can see of a blow on its way: its manner, but not its weapon. */
export function attemptOf({ by, target, arm }: Blow): Phrase {
  const manner = mannerOf(by, arm);
  if (!manner) return say`${by} attacks ${target}.`;
  return isGrapple(arm) ? say`${by} tries to ${plain(manner)} ${target}.` : say`${by} throws a punch at ${target}.`;
}

export function usualPunch({ sheet }: Figure): Manner {
  return sheet.gauntlets ? "gauntlet" : "fist";
}

export function isGrapple({ kind, id }: Arm): boolean {
  return kind === "fists" && (id === "wrestle" || id === "overbear");
}

export function hasHands(figure: Figure, scene: Board): boolean {
  return armsAtHand(figure, scene).some(({ kind }) => kind !== "natural");
}

/** Whether a ready weapon is falling on one who fights unarmed this round. */
export function catchesUnarmed({ arm, target }: Blow, fray: Fray): boolean {
  if (arm.kind !== "weapon" || !fray.turnOf(target).unarmed) return false;
  return foesWithin(target, MELEE_RANGE, fray.scene).length > 0;
}

/** A punch or a grab waits until an armed defender has made its attack. */
export function waitsForWeapon(turn: Turn, foe: Figure, fray: Fray): boolean {
  if (!turn.unarmed) return false;
  const defender = fray.turnOf(foe);
  if (defender.deed !== "melee" || defender.arm.kind !== "weapon" || defender.struck) return false;
  if (!fray.hasAttack(defender)) return false;
  if (!turn.waited) fray.scene.tell(RULE, say`${turn.figure} is unarmed, so ${foe} strikes first.`);
  turn.waited = true;
  return true;
}

/** The defender's hit with a medium or larger weapon ends the attempt for this round. */
export function keepAtBay({ by, target, arm, missile }: Blow, fray: Fray): void {
  const turn = fray.turnOf(target);
  if (!turn.unarmed || turn.deed !== "melee" || !fray.hasAttack(turn)) return;
  if (missile || !isMediumOrLarger(arm, fray.scene) || fray.foeOf(turn) !== by) return;
  turn.attacks = 0;
  fray.scene.tell(RULE, say`${by}'s weapon keeps ${target} at bay this round.`);
}
