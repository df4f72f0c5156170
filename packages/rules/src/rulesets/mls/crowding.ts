import { SIZES } from "./sheet.ts";
import type { Fighter, Rules } from "./types.ts";

/** What takes one place in the line: a fighter, or a rider and its mount. */
export interface Place {
  lead: Fighter;
  members: Fighter[];
  /** An index of `SIZES`. */
  size: number;
  /** How much of the ground around it is still free: 1 at first, or 2 for one who is surrounded. */
  room: number;
  foes: Place[];
  forward: boolean;
  /** The foe that its order names. */
  choice: Fighter | undefined;
}

/** Finds the place that a fighter takes or shares. */
export type Places = Map<Fighter | undefined, Place>;

const NORMAL = SIZES.indexOf("normal");

/** Shares such as thirds do not add up exactly. */
const SLACK = 1e-9;

export function newPlace(lead: Fighter, mount: Fighter | undefined, { options }: Rules): Place {
  const size = Math.max(SIZES.indexOf(lead.sheet.size), mount ? SIZES.indexOf(mount.sheet.size) : 0);
  const room = options.surrounded || lead.state.surrounded ? 2 : 1;
  return { lead, members: mount ? [lead, mount] : [lead], size, room, foes: [], forward: false, choice: undefined };
}

/** How many of one size can attack a target of another, and so how many that target obstructs. */
function howMany(size: number, targetSize: number, { tables: { crowding } }: Rules): number {
  if (size > targetSize) return crowding.larger;
  if (size === targetSize) return crowding.same;
  return size === targetSize - 1 ? crowding.smaller : crowding.smallerStill;
}

function hasRoomFor(target: Place, attacker: Place, rules: Rules): boolean {
  return 1 / howMany(attacker.size, target.size, rules) <= target.room + SLACK;
}

/** In a mixed crowd, each attacker takes its own share of the room. */
export function canMeet(one: Place, other: Place, rules: Rules): boolean {
  return one.lead.side !== other.lead.side && hasRoomFor(one, other, rules) && hasRoomFor(other, one, rules);
}

export function meet(one: Place, other: Place, rules: Rules): void {
  one.room -= 1 / howMany(other.size, one.size, rules);
  other.room -= 1 / howMany(one.size, other.size, rules);
  one.foes.push(other);
  other.foes.push(one);
}

/** Keeps count of how much of a confined space each side's Forward fighters fill. */
export class Passage {
  readonly #rules: Rules;
  readonly #filled = new Map<string, number>();

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The first of a side always fits, however large. */
  admits(place: Place): boolean {
    const filled = this.#filled.get(place.lead.side);
    return (
      place.forward || filled === undefined || filled + this.#breadthOf(place) <= this.#rules.options.width + SLACK
    );
  }

  bringForward(place: Place): void {
    if (place.forward) return;
    place.forward = true;
    const { side } = place.lead;
    if (this.#rules.options.width > 0) this.#filled.set(side, (this.#filled.get(side) ?? 0) + this.#breadthOf(place));
  }

  /** Three goblins, or one ogre, fill the breadth of two humans. */
  #breadthOf({ size }: Place): number {
    return howMany(NORMAL, NORMAL, this.#rules) / howMany(size, NORMAL, this.#rules);
  }
}

/**
 * Finds attackers the first place that is open to them. Room only ever shrinks, so a place that has turned one attacker
 * down is never tried again for another of the same side and size, and a whole line is matched in linear time.
 */
export class Queue {
  readonly #places: readonly Place[];
  readonly #isOpen: (place: Place) => boolean;
  readonly #rules: Rules;
  readonly #passed = new Map<string, number[]>();

  constructor(places: readonly Place[], rules: Rules, isOpen: (place: Place) => boolean) {
    this.#places = places;
    this.#rules = rules;
    this.#isOpen = isOpen;
  }

  firstFor(attacker: Place): Place | undefined {
    const passed = this.#passed.get(attacker.lead.side) ?? SIZES.map(() => 0);
    this.#passed.set(attacker.lead.side, passed);
    for (let index = passed[attacker.size] ?? 0; ; index++) {
      const place = this.#places[index];
      if (place && !(this.#isOpen(place) && canMeet(attacker, place, this.#rules))) continue;
      passed[attacker.size] = index;
      return place;
    }
  }
}
