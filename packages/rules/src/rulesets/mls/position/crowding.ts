import { SIZES } from "../sheet.ts";
import type { Fighter, Rules } from "../types.ts";

/** A fighter, or a rider and its mount, who take one position together. */
export interface Unit {
  /** The fighter, or the rider. */
  lead: Fighter;
  members: Fighter[];
  /** An index of `SIZES`. */
  size: number;
  /** How much of the ground around it is still free: 1 at first, or 2 for one who is surrounded. */
  room: number;
  foes: Unit[];
  forward: boolean;
  /** The foe that its order names. */
  choice: Fighter | undefined;
}

export type UnitByFighter = Map<Fighter | undefined, Unit>;

const NORMAL = SIZES.indexOf("normal");

/** Shares such as thirds do not add up exactly. */
const TOLERANCE = 1e-9;

export function newUnit(lead: Fighter, mount: Fighter | undefined, { options }: Rules): Unit {
  const size = Math.max(SIZES.indexOf(lead.sheet.size), mount ? SIZES.indexOf(mount.sheet.size) : 0);
  const room = options.surrounded || lead.state.surrounded ? 2 : 1;
  return { lead, members: mount ? [lead, mount] : [lead], size, room, foes: [], forward: false, choice: undefined };
}

/** How many of one size can attack a target of another, and so how many that target obstructs. */
function mostAttackers(size: number, targetSize: number, { tables: { crowding } }: Rules): number {
  if (size > targetSize) return crowding.larger;
  if (size === targetSize) return crowding.same;
  return size === targetSize - 1 ? crowding.smaller : crowding.smallerStill;
}

/** How much of a target's room an attacker of this size takes. */
export function shareOf(size: number, target: Unit, rules: Rules): number {
  return 1 / mostAttackers(size, target.size, rules);
}

export function howManyFit(share: number, room: number): number {
  return Math.max(0, Math.floor((room + TOLERANCE) / share));
}

function hasRoomFor(target: Unit, attacker: Unit, rules: Rules): boolean {
  return howManyFit(shareOf(attacker.size, target, rules), target.room) > 0;
}

/** In a mixed crowd, each attacker takes its own share of the room. */
export function canEngage(one: Unit, other: Unit, rules: Rules): boolean {
  return one.lead.side !== other.lead.side && hasRoomFor(one, other, rules) && hasRoomFor(other, one, rules);
}

export function engage(one: Unit, other: Unit, rules: Rules): void {
  one.room -= shareOf(other.size, one, rules);
  other.room -= shareOf(one.size, other, rules);
  one.foes.push(other);
  other.foes.push(one);
}

/** Gives a unit all its room back. Its foes must be disengaged too. */
export function disengage(unit: Unit, rules: Rules): void {
  for (const foe of unit.foes) unit.room += shareOf(foe.size, unit, rules);
  unit.foes = [];
}

/** Remembers who is engaged with whom, and gives a way back to that. */
export function checkpoint(units: readonly Unit[]): () => void {
  const saved = units.map((unit) => ({ unit, room: unit.room, foes: unit.foes.slice() }));
  return () => {
    for (const { unit, room, foes } of saved) Object.assign(unit, { room, foes });
  };
}

/** Keeps count of how much of a confined space each side's Forward fighters fill. */
export class Passage {
  readonly #rules: Rules;
  readonly #filled = new Map<string, number>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The first of a side always fits, however large. */
  admits(unit: Unit): boolean {
    const filled = this.#filled.get(unit.lead.side);
    if (unit.forward || filled === undefined) return true;
    return filled + this.#breadthOf(unit) <= this.#rules.options.width + TOLERANCE;
  }

  bringForward(unit: Unit): void {
    if (unit.forward) return;
    unit.forward = true;
    const { side } = unit.lead;
    if (this.#rules.options.width > 0) this.#filled.set(side, (this.#filled.get(side) ?? 0) + this.#breadthOf(unit));
  }

  /** Three goblins, or one ogre, fill the breadth of two humans. */
  #breadthOf({ size }: Unit): number {
    return mostAttackers(NORMAL, NORMAL, this.#rules) / mostAttackers(size, NORMAL, this.#rules);
  }
}

type FindFoe = (attacker: Unit) => Unit | undefined;

/**
 * Gives a search for the first eligible candidate that an attacker can engage. Room only ever shrinks, so each search
 * resumes where the last one for that side and size stopped, and a whole line is matched in linear time.
 */
export function foeFinder(candidates: readonly Unit[], rules: Rules, isEligible: (unit: Unit) => boolean): FindFoe {
  const resumeAtBySide = new Map<string, number[]>();
  return (attacker) => {
    const resumeAt = resumeAtBySide.get(attacker.lead.side) ?? SIZES.map(() => 0);
    resumeAtBySide.set(attacker.lead.side, resumeAt);
    for (let index = resumeAt[attacker.size] ?? 0; index < candidates.length; index++) {
      const foe = candidates[index];
      if (foe && isEligible(foe) && canEngage(attacker, foe, rules)) return foe;
      resumeAt[attacker.size] = index + 1;
    }
    return undefined;
  };
}
