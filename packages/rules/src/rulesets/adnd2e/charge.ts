import type { Point } from "@affray/protocol";
import { idIn, isFighting, listOf, plain, say } from "../../kit/index.ts";
import {
  add,
  bearingOf,
  CONTACT,
  canAct,
  diceOf,
  FISTS,
  feetBetween,
  foeInReach,
  MELEE_RANGE,
  mountOf,
  nearestFoe,
  pointFrom,
  putAt,
  rain,
  span,
  speedOf,
  stepTowards,
  strike,
  towards,
} from "../d20/index.ts";
import { chargeRange } from "./charge-orders.ts";
import type { Figure } from "./kit.ts";
import { canBeRiddenDown, defendersRoll, formationAround, mountsRoll } from "./morale.ts";
import { isProne, knockDown, overbear } from "./overbearing.ts";
import { type Fray, forfeit, spendAttacks, type Turn } from "./turns.ts";
import { doubled, weaponOf } from "./weapons.ts";

const RULE = "Charge";
/** A rider this much further from the defenders than another is in a later rank. */
const RANK_DEPTH = 4;

interface Charger {
  turn: Turn;
  rider: Figure;
  mount: Figure;
  target: Figure;
}

/** Charges come before all else in a round. Those on the same body of defenders are one charge. */
export function resolveCharges(fray: Fray): void {
  let chargers = fray.turns.flatMap((turn) => (turn.order.action === "charge" && chargerOf(turn, fray)) || []);
  for (let first = chargers[0]; first; first = chargers[0]) {
    const { target } = first;
    const defenders = formationAround(target, fray.scene);
    const wave = chargers.filter((charger) => charger.target === target || defenders.includes(charger.target));
    chargers = chargers.filter((charger) => !wave.includes(charger));
    if (defenders.length > 0) chargeHome(wave, defenders, fray);
  }
}

/** Where there is no charge to make, the order stands as an ordinary attack. */
function chargerOf(turn: Turn, { scene }: Fray): Charger | undefined {
  const rider = turn.figure;
  const mount = mountOf(rider, scene);
  const target = foeInReach(rider, idIn(turn.order, "target"), chargeRange(rider, scene), scene);
  if (!mount || !target) return undefined;
  if (canBeRiddenDown(target, scene)) return { turn, rider, mount, target };
  scene.tell(RULE, say`${target} cannot be ridden down, so ${rider} makes an ordinary attack.`);
  return undefined;
}

function chargeHome(wave: readonly Charger[], defenders: readonly Figure[], fray: Fray): void {
  const { scene } = fray;
  const ranks = ranksOf(wave, defenders);
  const start = ranks[0]?.[0]?.rider.state.at;
  const set = defenders.some((figure) => isSet(fray.turnOf(figure), fray));
  const theirRoll = defendersRoll(defenders, set, scene);
  let wavering: Figure[] = [];
  let ledIn = false;
  let landed = false;

  for (const [index, rank] of ranks.entries()) {
    const riders = listOf(rank.map(({ rider }) => rider));
    const follows = ledIn ? "The next rank follows, and needs no roll:" : "The next rank follows:";
    scene.tell(RULE, say`${plain(index === 0 ? "The charge is led by" : follows)} ${riders}.`);
    if (index === 0) excusePlayers(defenders, fray);
    const requests = ledIn ? [] : rank.map(({ mount }) => mountsRoll(mount, set, scene));
    const rolls = scene.rollAll(index === 0 && theirRoll ? [...requests, theirRoll] : requests);
    if (rolls[rank.length]?.success === false) wavering = defenders.filter(({ player }) => !player);

    const balking = rank.filter((_, place) => rolls[place]?.success === false);
    ledIn = balking.length === 0;
    for (const charger of rank) {
      if (balking.includes(charger)) balk(charger, fray);
      else {
        if (!landed) overawe(wavering, fray);
        landed = true;
        land(charger, defenders, wavering, fray);
      }
    }
  }
  if (start) giveGround(wavering, start, landed, fray);
}

/** The nearest to the defenders first. */
function ranksOf(wave: readonly Charger[], defenders: readonly Figure[]): Charger[][] {
  const gapOf = ({ rider }: Charger) => Math.min(...defenders.map((figure) => feetBetween(rider, figure)));
  const ranks: Charger[][] = [];
  let front = Number.NEGATIVE_INFINITY;
  for (const charger of wave.toSorted((a, b) => gapOf(a) - gapOf(b))) {
    if (gapOf(charger) - front >= RANK_DEPTH) {
      front = gapOf(charger);
      ranks.push([]);
    }
    ranks.at(-1)?.push(charger);
  }
  return ranks;
}

function excusePlayers(defenders: readonly Figure[], { scene }: Fray): void {
  const excused = defenders.filter((figure) => figure.player && canAct(figure));
  if (excused.length > 0) scene.tell(RULE, say`Players' characters stand without a roll: ${listOf(excused)}.`);
}

function overawe(wavering: readonly Figure[], fray: Fray): void {
  for (const figure of wavering) forfeit(fray.turnOf(figure));
  if (wavering.length > 0) fray.scene.tell(RULE, say`Those who wavered lose the round: ${listOf(wavering)}.`);
}

function balk({ turn, rider, mount }: Charger, fray: Fray): void {
  forfeit(turn);
  forfeit(fray.turnOf(mount));
  fray.scene.tell(RULE, say`${mount} balks, and ${rider} loses the round.`);
}

function land(charger: Charger, defenders: readonly Figure[], broken: readonly Figure[], fray: Fray): void {
  const { game, scene } = fray;
  const { turn, rider, mount } = charger;
  const reach = chargeRange(rider, scene);
  const target = isFighting(charger.target)
    ? charger.target
    : nearestFoe(rider, scene, reach, (foe) => defenders.includes(foe));
  if (!target || !canAct(rider) || !canAct(mount)) return;

  const from = rider.state.at;
  putAt(rider, stepTowards(rider, target, CONTACT, reach, scene), scene);
  for (const each of [turn, fray.turnOf(mount)]) Object.assign(each, { moved: true, acted: true, charged: true });
  scene.tell(RULE, say`${rider} charges home on ${target}.`);
  meetSetWeapons({ ...charger, target }, defenders, fray);
  if (!canAct(rider)) return;
  if (!canAct(mount)) {
    scene.tell(RULE, say`${rider} goes down with ${mount}.`);
    knockDown(rider, scene);
    forfeit(turn);
    return;
  }

  trample(mount, from, target.state.at, fray);
  if (turn.attacks > 0) {
    spendAttacks(turn, 1);
    const arm = weaponOf(turn.arm, scene)?.kind === "lance" ? doubled(turn.arm, target, scene) : turn.arm;
    const modifiers = add([], "charge", scene.tables.charge.hit);
    rain(game, [{ by: rider, target, arm, missile: false, modifiers }], MELEE_RANGE, scene);
  }
  if (broken.includes(target) && isFighting(target) && !isProne(target)) overbear([mount], target, fray);
}

/** One set weapon meets each horse: the target's own, or else a neighbour's. */
function meetSetWeapons({ rider, mount, target }: Charger, defenders: readonly Figure[], fray: Fray): void {
  const { game, scene } = fray;
  const isReady = (figure: Figure) => isSet(fray.turnOf(figure), fray) && !fray.turnOf(figure).struck;
  const beside = defenders.find((other) => other !== target && feetBetween(target, other) <= CONTACT && isReady(other));
  const by = isReady(target) ? target : beside;
  if (!by) return;
  const turn = fray.turnOf(by);
  const aimed = idIn(turn.order, "at") === "rider" ? rider : mount;
  spendAttacks(turn, 1);
  scene.tell(RULE, say`${by}'s set weapon strikes first.`);
  strike(game, { by, target: aimed, arm: doubled(turn.arm, aimed, scene), missile: false }, scene);
}

function isSet(turn: Turn, fray: Fray): boolean {
  return turn.order.action === "set" && fray.hasAttack(turn) && !isProne(turn.figure);
}

/** One attack on each foe who lies in the mount's path. */
function trample(mount: Figure, from: Point, to: Point, { game, scene }: Fray): void {
  const dice = diceOf(scene.tables.mounted.trample);
  const arm = { ...FISTS, id: "trample", label: "trampling", kind: "natural" as const, dice, attack: {} };
  for (const target of scene.foesOf(mount)) {
    const { at } = target.state;
    if (!isProne(target) || span(at, towards(from, to, span(from, at))) >= CONTACT - 1) continue;
    scene.tell("Trampling", say`${mount} rides over ${target}.`);
    strike(game, { by: mount, target, arm, missile: false }, scene);
  }
}

/** Those who failed break, by a full move, if any horse came on. Otherwise they only fall back. */
function giveGround(wavering: readonly Figure[], threat: Point, broken: boolean, fray: Fray): void {
  const { game, scene } = fray;
  const leaving = wavering.filter((figure) => canAct(figure) && !isProne(figure) && speedOf(game, figure, scene) > 0);
  const [first] = leaving.toSorted((a, b) => span(a.state.at, threat) - span(b.state.at, threat));
  if (!first) return;
  const away = bearingOf(threat, first.state.at);
  for (const figure of leaving) {
    const feet = broken ? speedOf(game, figure, scene) : scene.tables.charge.fallBack;
    putAt(figure, pointFrom(figure.state.at, away, feet), scene);
    Object.assign(fray.turnOf(figure), { moved: true, acted: true });
  }
  scene.tell(RULE, say`The defenders ${plain(broken ? "break and run" : "fall back")}: ${listOf(leaving)}.`);
}
