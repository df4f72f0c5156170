import type { Point } from "@affray/protocol";
import { idIn, listOf, plain, say } from "../../kit/index.ts";
import { bearingOf, canAct, feetBetween, foeInReach, mountOf, pointFrom, putAt, span, speedOf } from "../d20/index.ts";
import { chargeRange } from "./charge-actions.ts";
import { CHARGE, type Charger, chargeHome, isSet } from "./charge-impact.ts";
import type { Fray } from "./fray.ts";
import { canBeRiddenDown, defendersRoll, formationAround, mountsRoll } from "./morale.ts";
import { forfeit, type Plan } from "./plans.ts";
import { isProne } from "./prone.ts";
import type { Fighter } from "./types.ts";

/** A rider this much further from the defenders than another is in a later rank. */
const RANK_DEPTH = 4;

/** Charges come before all else in a round. Those on the same body of defenders are one charge. */
export function resolveCharges(fray: Fray): void {
  let chargers = fray.plans
    .filter(({ order }) => order.action === "charge")
    .flatMap((plan) => chargerOf(plan, fray) ?? []);
  for (let first = chargers[0]; first; first = chargers[0]) {
    const { target } = first;
    const defenders = formationAround(target, fray.scene);
    const wave = chargers.filter((charger) => charger.target === target || defenders.includes(charger.target));
    chargers = chargers.filter((charger) => !wave.includes(charger));
    if (defenders.length > 0) resolveCharge(wave, defenders, fray);
  }
}

/** Where there is no charge to make, the order stands as an ordinary attack. */
function chargerOf(plan: Plan, { scene }: Fray): Charger | undefined {
  const rider = plan.fighter;
  const mount = mountOf(rider, scene);
  const target = foeInReach(rider, idIn(plan.order, "target"), chargeRange(rider, scene), scene);
  if (!mount || !target) return undefined;
  if (canBeRiddenDown(target, scene)) return { plan, rider, mount, target };
  scene.tell(CHARGE, say`${target} cannot be ridden down, so ${rider} makes an ordinary attack.`);
  return undefined;
}

/** The two morale rolls, rank by rank, and what comes of them. */
function resolveCharge(wave: readonly Charger[], defenders: readonly Fighter[], fray: Fray): void {
  const { scene } = fray;
  const ranks = ranksOf(wave, defenders);
  const start = ranks[0]?.[0]?.rider.state.at;
  const set = defenders.some((fighter) => isSet(fray.planOf(fighter)));
  const theirRoll = defendersRoll(defenders, set, scene);
  let wavering: Fighter[] = [];
  let ledIn = false;
  let landed = false;

  for (const [index, rank] of ranks.entries()) {
    const riders = listOf(rank.map(({ rider }) => rider));
    const follows = ledIn ? "The next rank follows, and needs no roll:" : "The next rank follows:";
    scene.tell(CHARGE, say`${plain(index === 0 ? "The charge is led by" : follows)} ${riders}.`);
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
        chargeHome(charger, defenders, wavering, fray);
      }
    }
  }
  if (start) giveGround(wavering, start, landed, fray);
}

/** The nearest to the defenders first. */
function ranksOf(wave: readonly Charger[], defenders: readonly Fighter[]): Charger[][] {
  const gapOf = ({ rider }: Charger) => Math.min(...defenders.map((fighter) => feetBetween(rider, fighter)));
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

function excusePlayers(defenders: readonly Fighter[], { scene }: Fray): void {
  const excused = defenders.filter((fighter) => fighter.player && canAct(fighter));
  if (excused.length > 0) scene.tell(CHARGE, say`Players' characters stand without a roll: ${listOf(excused)}.`);
}

function overawe(wavering: readonly Fighter[], fray: Fray): void {
  for (const fighter of wavering) forfeit(fray.planOf(fighter));
  if (wavering.length > 0) fray.scene.tell(CHARGE, say`Those who wavered lose the round: ${listOf(wavering)}.`);
}

function balk({ plan, rider, mount }: Charger, fray: Fray): void {
  forfeit(plan);
  forfeit(fray.planOf(mount));
  fray.scene.tell(CHARGE, say`${mount} balks, and ${rider} loses the round.`);
}

/** Those who failed break, by a full move, if any horse came on. Otherwise they only fall back. */
function giveGround(wavering: readonly Fighter[], threat: Point, broken: boolean, fray: Fray): void {
  const { game, scene } = fray;
  const leaving = wavering.filter(
    (fighter) => canAct(fighter) && !isProne(fighter) && speedOf(game, fighter, scene) > 0,
  );
  const [first] = leaving.toSorted((a, b) => span(a.state.at, threat) - span(b.state.at, threat));
  if (!first) return;
  const away = bearingOf(threat, first.state.at);
  for (const fighter of leaving) {
    const feet = broken ? speedOf(game, fighter, scene) : scene.tables.charge.fallBack;
    putAt(fighter, pointFrom(fighter.state.at, away, feet), scene);
    Object.assign(fray.planOf(fighter), { moved: true, acted: true });
  }
  scene.tell(CHARGE, say`The defenders ${plain(broken ? "break and run" : "fall back")}: ${listOf(leaving)}.`);
}
