import { isFighting, say } from "../../kit/index.ts";
import { cast, loose, MELEE_RANGE, rain, takeAim } from "../d20/index.ts";
import { breathe } from "./breath.ts";
import { BETWEEN_ATTACKS } from "./initiative.ts";
import { dismount, mount } from "./mounted.ts";
import { type Fray, spendAttacks, type Turn } from "./turns.ts";
import { waitsForWeapon } from "./unarmed.ts";
import { rateOf } from "./weapons.ts";
import { bindWounds } from "./wounds.ts";
import { breakFree, maul, squeeze } from "./wrestling.ts";

const OTHER_DEEDS: Record<string, (turn: Turn, fray: Fray) => void> = {
  squeeze,
  "break-free": breakFree,
  maul,
  breathe,
  bind: bindWounds,
  mount,
  dismount,
};

/** Whether its next attack can be made on this count. One with no foe in reach is kept until a foe comes. */
export function isDue(turn: Turn, count: number, fray: Fray): boolean {
  if (turn.count > count || !turn.deed || turn.deed === "overbear" || !fray.hasAttack(turn)) return false;
  if (turn.deed !== "melee") return true;
  const foe = fray.foeOf(turn);
  return foe !== undefined && !waitsForWeapon(turn, foe, fray);
}

/** Spends its next attack, and gives the doing of it, which then happens even if it falls on the same count. */
export function commit(turn: Turn, count: number, fray: Fray): () => void {
  // A creature's claws and bite land together.
  const blows = turn.arm.attack ? turn.attacks : 1;
  spendAttacks(turn, blows);
  turn.count = count + BETWEEN_ATTACKS;
  if (turn.deed === "melee") return () => attack(turn, blows, fray);
  if (turn.deed === "shot") return () => shoot(turn, blows, fray);
  return () => (OTHER_DEEDS[turn.order.action] ?? castSpell)(turn, fray);
}

function attack(turn: Turn, blows: number, fray: Fray): void {
  const { figure: by } = turn;
  const target = fray.foeOf(turn);
  if (!target) return;
  explainTie(turn, fray);
  const struck = armsFor(turn, blows).map((arm) => ({ by, target, arm, missile: false }));
  rain(fray.game, struck, MELEE_RANGE, fray.scene);
}

function shoot(turn: Turn, blows: number, fray: Fray): void {
  const { game, scene } = fray;
  const { figure, order, arm } = turn;
  const first = takeAim(figure, order, scene);
  if (!first) {
    turn.attacks = 0;
    return;
  }
  explainTie(turn, fray);
  const shots = armsFor(turn, blows).map((arm) => ({ ...first, arm }));
  loose(game, figure, shots, scene);
  const pause = rateOf(figure, arm, true, scene) < 1 ? 1 : arm.reload;
  if (turn.attacks === 0) figure.state.loadedIn = scene.round + 1 + pause;
}

/** The log has one order, even for things that happen at once. */
function explainTie({ figure }: Turn, { scene }: Fray): void {
  if (!isFighting(figure)) scene.tell("Initiative", say`${figure} acts on the same count, and so before falling.`);
}

function castSpell({ figure, order }: Turn, { game, scene }: Fray): void {
  cast(game, figure, order, scene);
}

function armsFor({ arm }: Turn, blows: number) {
  return Array.from({ length: blows }, (_, index) => arm.also[index - 1] ?? arm);
}
