import { isFighting, say } from "../../kit/index.ts";
import { type Arm, cast, loose, MELEE_RANGE, strikeEach, takeAim } from "../d20/index.ts";
import { waitsForWeapon } from "./against-unarmed.ts";
import { breathe } from "./breath.ts";
import { bindWounds } from "./dying.ts";
import type { Fray } from "./fray.ts";
import { BETWEEN_ATTACKS } from "./initiative.ts";
import { dismount, mount } from "./mounted.ts";
import { hasAttack, type Plan, spendAttacks } from "./plans.ts";
import { attackRateOf } from "./weapons.ts";
import { breakFree, maul, squeeze } from "./wrestling.ts";

const OTHER_DEEDS: Record<string, (plan: Plan, fray: Fray) => void> = {
  squeeze,
  "break-free": breakFree,
  maul,
  breathe,
  bind: bindWounds,
  mount,
  dismount,
};

/** Whether its next attack can be made on this count. One with no foe in reach is kept until a foe comes. */
export function isDue(plan: Plan, count: number, fray: Fray): boolean {
  const { deed } = plan.traits;
  if (plan.count > count || !deed || deed === "overbear" || !hasAttack(plan)) return false;
  if (deed !== "melee") return true;
  const foe = fray.foeOf(plan);
  return foe !== undefined && !waitsForWeapon(plan, foe, fray);
}

/** Spends its next attack, and gives the doing of it, which then happens even if it falls on the same count. */
export function commit(plan: Plan, count: number, fray: Fray): () => void {
  // A creature's claws and bite land together.
  const blows = plan.arm.attack ? plan.attacks : 1;
  spendAttacks(plan, blows);
  plan.count = count + BETWEEN_ATTACKS;
  if (plan.traits.deed === "melee") return () => attack(plan, blows, fray);
  if (plan.traits.deed === "shot") return () => shoot(plan, blows, fray);
  return () => (OTHER_DEEDS[plan.order.action] ?? castSpell)(plan, fray);
}

function attack(plan: Plan, blows: number, fray: Fray): void {
  const { fighter: by } = plan;
  const target = fray.foeOf(plan);
  if (!target) return;
  explainTie(plan, fray);
  const struck = armsFor(plan, blows).map((arm) => ({ by, target, arm, missile: false }));
  strikeEach(fray.game, struck, MELEE_RANGE, fray.scene);
}

function shoot(plan: Plan, blows: number, fray: Fray): void {
  const { game, scene } = fray;
  const { fighter, order, arm } = plan;
  const first = takeAim(fighter, order, scene);
  if (!first) {
    plan.attacks = 0;
    return;
  }
  explainTie(plan, fray);
  const shots = armsFor(plan, blows).map((arm) => ({ ...first, arm }));
  loose(game, fighter, shots, scene);
  const pause = attackRateOf(fighter, arm, true, scene) < 1 ? 1 : arm.reload;
  if (plan.attacks === 0) fighter.state.loadedIn = scene.round + 1 + pause;
}

/** The log has one order, even for things that happen at once. */
function explainTie({ fighter }: Plan, { scene }: Fray): void {
  if (!isFighting(fighter)) scene.tell("Initiative", say`${fighter} acts on the same count, and so before falling.`);
}

function castSpell({ fighter, order }: Plan, { game, scene }: Fray): void {
  cast(game, fighter, order, scene);
}

/** Its routine, cut short or with more of the first attack. */
function armsFor({ arm }: Plan, blows: number): Arm[] {
  const arms = [arm, ...arm.also].slice(0, blows);
  while (arms.length < blows) arms.push(arm);
  return arms;
}
