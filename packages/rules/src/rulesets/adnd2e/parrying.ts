import type { Action, Slot, Topic } from "@affray/protocol";
import { idIn, isFighting, type Modifier, type Phrase, plain, say, secret, signed } from "../../kit/index.ts";
import {
  type Arm,
  armsAtHand,
  canAct,
  candidatesWithin,
  FISTS,
  feetBetween,
  MELEE_RANGE,
  meleeArm,
  wielded,
} from "../d20/index.ts";
import { saveColumnOf } from "./abilities.ts";
import { isInHold } from "./holds.ts";
import type { Blow, Board, Figure } from "./kit.ts";
import { raisedShield } from "./shields.ts";
import type { Fray, Turn } from "./turns.ts";
import { attemptOf, hasHands } from "./unarmed.ts";
import { attacksNow, isSpecialist, names, weaponOf } from "./weapons.ts";

const RULE = "Parrying";
const NO_ATTACK = "A parry takes up an attack, and there is none to spare.";
const ANSWERS = [
  { id: "decline", label: "Never" },
  { id: "parry", label: "Always" },
];

export const PARRY_TOPICS: readonly Topic[] = [
  { id: "parry", label: "Whether to parry", answers: ANSWERS },
  { id: "parry-for-friend", label: "Whether to parry for a friend, with a polearm", answers: ANSWERS },
];

/** The column of its level among the saving throws, a specialist's bonus to hit, and the weapon's plus. */
export function parryBonus(figure: Figure, arm: Arm, scene: Board): number {
  const skill = isSpecialist(figure, arm, scene) ? scene.tables.specialist.hit : 0;
  return Math.max(0, saveColumnOf(figure, scene) + skill + arm.plus);
}

export function parryAction(figure: Figure, scene: Board): Action {
  const arm = weaponInHand(figure, scene);
  const friends = scene.fighters.filter((other) => other !== figure && other.side === figure.side && isFighting(other));
  const short = hasPolearm(figure, scene) ? undefined : "Only a polearm can parry for someone else.";
  const wards = candidatesWithin(figure, friends, MELEE_RANGE).map((ward) => ({ ...ward, why: short ?? ward.why }));
  const foes = candidatesWithin(figure, scene.foesOf(figure));
  const slots: Slot[] = [{ type: "combatant", name: "against", label: "Only against", choices: foes, optional: true }];
  if (wards.length > 0) slots.push({ type: "combatant", name: "for", label: "For", choices: wards, optional: true });

  const equipped = arm !== undefined || raisedShield(figure, scene) !== undefined;
  const bonus = parryBonus(figure, arm ?? FISTS, scene);
  const detail = `Each attack goes on a parry, for ${bonus} better AC${equipped ? "" : " against the unarmed"}`;
  let why: string | undefined;
  if (attacksNow(figure, meleeArm(figure, scene), false, scene) === 0) why = NO_ATTACK;
  else if (!equipped && !hasHands(figure, scene)) why = "A parry needs a weapon, a shield or hands.";
  else if (bonus === 0) why = "A parry gains nothing below level 1.";
  return { id: "parry", label: "Parry", detail, slots, why };
}

/** What an order to attack may keep for parrying. */
export function guardSlot(figure: Figure, arm: Arm, scene: Board): Slot {
  const noAttack = attacksNow(figure, arm, false, scene) > 1 ? undefined : `${NO_ATTACK} Order "Parry" instead.`;
  const noWeapon = offHandArm(figure, scene) ? undefined : "That needs a weapon in the off hand.";
  const detail = `${signed(scene.tables.parry.offHand)} to hit this round`;
  const choices = [
    { id: "hold-back", label: "Hold an attack back", why: noAttack },
    { id: "off-hand", label: "With the off hand", detail, why: noWeapon },
    { id: "both", label: "Both", detail, why: noAttack ?? noWeapon },
  ];
  return { type: "choice", name: "parry", label: "Also parry", choices, optional: true };
}

/** Before the attack roll exists: the target may parry, or failing that a friend with a polearm. */
export function parryOf(blow: Blow, fray: Fray): Modifier[] {
  if (blow.missile || blow.fromBehind) return [];
  const { target } = blow;
  const own = parryBy(fray.turnOf(target), blow, fray.scene);
  if (own) return [own];
  for (const turn of fray.turns) {
    const { figure } = turn;
    if (figure === target || figure.side !== target.side || feetBetween(figure, target) > MELEE_RANGE) continue;
    const covered = hasPolearm(figure, fray.scene) && parryBy(turn, blow, fray.scene);
    if (covered) return [covered];
  }
  return [];
}

function parryBy(turn: Turn, blow: Blow, scene: Fray["scene"]): Modifier | undefined {
  const { figure, order } = turn;
  const { by, target } = blow;
  if (!canAct(figure) || turn.interposing || isInHold(figure, scene)) return undefined;
  const own = figure === target;
  const spare = turn.attacks + turn.reserved > 0;
  const offHandFree = own && (turn.offHand === "declared" || (turn.offHand === "ready" && !turn.struck));
  const bonusOf = (arm: Arm | undefined) => (arm ? parryBonus(figure, arm, scene) : 0);
  const main = spare ? bonusOf(meansAgainst(blow, figure, scene)) : 0;
  const offHand = offHandFree ? bonusOf(offHandArm(figure, scene)) : 0;
  if (main + offHand === 0) return undefined;

  const watched = (idIn(order, "against") ?? by.id) === by.id;
  const ordered = main > 0 && turn.reserved > 0 && watched && (idIn(order, "for") ?? figure.id) === target.id;
  const declared = offHand > 0 && turn.offHand === "declared" && watched;
  const hand = ordered ? "main" : declared ? "off" : ask(turn, blow, main, offHand, scene);
  if (!hand) return undefined;

  if (hand === "off") Object.assign(turn, { offHand: "spent", offHandPenalty: true });
  else if (ordered || turn.attacks === 0) turn.reserved--;
  else turn.attacks--;
  turn.acted = true;
  const bonus = hand === "off" ? offHand : main;
  const how = own ? plain(hand === "off" ? " with the off hand" : "") : say` for ${target}`;
  scene.tell(RULE, say`${figure} parries ${by}'s attack${how}${secret(figure, `: AC ${bonus} better`, "")}.`);
  return { reason: "parry", value: -bonus, of: figure };
}

function ask(turn: Turn, blow: Blow, main: number, offHand: number, scene: Fray["scene"]) {
  const { figure } = turn;
  const terms = (bonus: number, cost: string): Phrase =>
    say`AC ${secret(figure, bonus, "somewhat")} better against this attack. ${plain(cost)}.`;
  const withAttack = { label: say`Parry`, detail: terms(main, costOf(turn)) };
  const penalty = `Attacks this round are at ${signed(scene.tables.parry.offHand)} to hit`;
  const withOffHand = { label: say`Parry with the off hand`, detail: terms(offHand, penalty) };
  // `parry` is always among the choices, so that a standing "always" has something to pick.
  const ways = main > 0 ? [withAttack, ...(offHand > 0 ? [withOffHand] : [])] : [withOffHand];
  const answer = scene.choose({
    by: figure,
    topic: figure === blow.target ? "parry" : "parry-for-friend",
    rule: RULE,
    text: say`${attemptOf(blow)} Does ${figure} parry?`,
    choices: [
      ...ways.map((way, index) => ({ id: index === 0 ? "parry" : "off-hand", ...way })),
      { id: "decline", label: say`Do not parry` },
    ],
    default: figure.sheet.tactics?.includes("parry") ? "parry" : "decline",
  });
  if (answer === "decline") return undefined;
  return answer === "parry" && main > 0 ? "main" : "off";
}

function costOf({ deed, attacks, reserved }: Turn): string {
  if (!deed || attacks === 0) return "Costs an attack that is not otherwise used";
  if (deed === "other") return "Costs this round's action";
  return attacks + reserved > 1 ? "Costs one of this round's attacks" : "Costs the last attack of this round";
}

/** A weapon, or else a shield or, against the unarmed, bare hands; neither of those adds to the bonus. */
function meansAgainst({ arm }: Blow, figure: Figure, scene: Board): Arm | undefined {
  const weapon = weaponInHand(figure, scene);
  if (weapon) return weapon;
  return raisedShield(figure, scene) || (arm.kind === "fists" && hasHands(figure, scene)) ? FISTS : undefined;
}

function weaponInHand(figure: Figure, scene: Board): Arm | undefined {
  const arm = wielded(figure, scene);
  return arm.kind === "weapon" && arm.melee ? arm : undefined;
}

function hasPolearm(figure: Figure, scene: Board): boolean {
  return weaponOf(wielded(figure, scene), scene)?.kind === "polearm";
}

/** The second weapon, unless it is the one in use or both hands are on another. */
function offHandArm(figure: Figure, scene: Board): Arm | undefined {
  const { offHand, weapons } = figure.sheet;
  if (offHand === undefined) return undefined;
  const main = wielded(figure, scene);
  const arm = armsAtHand(figure, scene).findLast((arm) => !arm.attack && !arm.twoHanded && names(offHand, arm, scene));
  const isPair = weapons?.some((typed) => arm && names(typed, arm, scene));
  return main.twoHanded || (arm === main && !isPair) ? undefined : arm;
}
