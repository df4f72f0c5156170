import type { StatedAttack } from "@affray/rules";
import type { ParsedCreature } from "../parsed-creature.ts";
import { type AttackItem, routinesIn } from "./attack-list.ts";

type Items = readonly AttackItem[];

const NOTHING = /^(?:nil|none|0|n\/a)$/i;
/** So many attacks in so many rounds: "3/2", or "3/1 (claw/claw/bite)". */
const RATE = /^(?:[35]\/2\b|\d\/1(?= ?\())/;

/** Books state attacks and their damage together, or in two lists that have to be matched up. */
export function readAttacks(creature: ParsedCreature, attacks = "", damage = ""): void {
  if (NOTHING.test(attacks) && (damage === "" || NOTHING.test(damage))) {
    creature.block.attacks = [[{ count: 1, name: "touch", damage: "0" }]];
    return;
  }
  const fraction = /^([35])\/2\b/.exec(attacks);
  const rounded = attacks.replace(RATE, (rate) => String(Math.floor(Number(rate[0]) / Number(rate[2]))));
  if (fraction) {
    creature.explain(`Attacks ${fraction[0]} are rounded down to ${rounded.charAt(0)} a round.`);
    creature.note("Attacks", attacks);
  }

  const named = routinesIn(rounded, "attacks", creature);
  const dealt = routinesIn(NOTHING.test(damage) ? "0" : damage, "damage", creature);
  const routines = Array.from({ length: Math.max(named.length, dealt.length) }, (_, index) => {
    // "#AT 1 or 2; D 1-6" gives one damage for both.
    const shared = dealt.length === 1 && named[index]?.every(({ name }) => !name) ? dealt[0] : undefined;
    return routineOf(named[index] ?? [], dealt[index] ?? shared ?? [], creature);
  }).filter((routine) => routine.length > 0);
  if (routines.length > 0) creature.block.attacks = routines;
}

function routineOf(named: Items, dealt: Items, creature: ParsedCreature): StatedAttack[] {
  if (dealt.length > 0) return pairUp(named, dealt, creature);
  // "claw/claw/bite 1d4/1d4/1d8", or "2 (1d4/1d8)", is both lists in one.
  const split = named.findIndex(({ damage }) => damage);
  const tail = named.slice(split + 1);
  if (split < 0 || tail.length === 0 || !tail.every(({ name, damage }) => damage && !name)) return named.map(toAttack);
  const names = named.slice(0, split + 1).map(({ count, name }) => ({ count, name }));
  const damages = named.slice(split).map(({ damage, rider }) => ({ damage, rider }));
  return pairUp(names, damages, creature);
}

function pairUp(named: Items, dealt: Items, creature: ParsedCreature): StatedAttack[] {
  const [attacks, damages] = [total(named), total(dealt)];
  const onlyCounted = named.every(({ name }) => !name);
  const [first, second] = dealt;
  if (attacks === 1 && named[0]?.count === 1 && damages === 2 && first?.damage && second?.damage) {
    creature.explain(`One attack has two damages. The first is used: ${second.damage} may be for large foes.`);
    creature.note("Other damage", second.damage);
    return [toAttack({ ...first, name: named[0].name ?? first.name ?? second.name })];
  }
  if (named.length === 0 || (onlyCounted && dealt.length > 1)) {
    const withDice = total(dealt.filter(({ damage }) => damage));
    if (named.some(({ count }) => count) && attacks !== damages && attacks !== withDice) {
      creature.explain(`Attacks are given as ${attacks}, with damage for ${withDice}. The damage is followed.`);
    }
    return dealt.map(toAttack);
  }

  const blowByBlow = named.length !== dealt.length && attacks === damages;
  const [left, right] = blowByBlow ? [oneItemEach(named), oneItemEach(dealt)] : [named, dealt];
  if (left.length !== right.length) {
    creature.explain("The attacks and the damage do not pair off, so they are matched in order.");
  }
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) => {
    const [attack = {}, damage = {}] = [left[index], right[index]];
    const name = attack.name ?? damage.name;
    const otherName = damage.name && !name?.toLowerCase().includes(damage.name.toLowerCase()) ? damage.name : undefined;
    return toAttack({
      count: Math.max(attack.count ?? 1, damage.count ?? 1),
      name,
      damage: damage.damage ?? attack.damage,
      rider: [attack.rider, otherName, damage.rider].filter(Boolean).join(", "),
    });
  });
}

function total(items: Items): number {
  return items.reduce((sum, { count = 1 }) => sum + count, 0);
}

function oneItemEach(items: Items): AttackItem[] {
  return items.flatMap(({ count = 1, ...item }) => Array<AttackItem>(Math.min(count, 20)).fill(item));
}

function toAttack({ count = 1, name, damage, rider }: AttackItem): StatedAttack {
  return { count, ...(name && { name: name.toLowerCase() }), ...(damage && { damage }), ...(rider && { rider }) };
}
