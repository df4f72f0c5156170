import { hashOfSeed, type KeyedDice, keyedDice } from "../dice.ts";
import { type Fields, isListOf, isObject, isSeed } from "./guards.ts";
import { failed, type Verification } from "./outcome.ts";
import { findWrongRoll, findWrongSentence, readRoll } from "./roll.ts";

/** The entries played under one seed: from the opening, or from a restore, which brings a new one. */
interface Segment {
  seq: number;
  seedHash: unknown;
  /** If its seed is known. */
  dice: KeyedDice | undefined;
}

/** Checks a log's rolls as they come, and keeps none. Each method gives the first fault that it finds. */
export class Verifier {
  readonly #head: number;
  readonly #seeds: Map<string, string>;
  /** The earlier seeds that no hash has matched so far. */
  readonly #strays: Set<string>;
  /** The first ending, and the first that names another seed. */
  readonly #revealed: { seq: number; seed: unknown }[] = [];
  /** A whole export has most rolls twice, once for each audience. The public copies are checked but not counted. */
  readonly #tally = { checked: 0, unchecked: 0 };
  #segment: Segment | undefined;
  #seq = 0;
  #real = 0;
  /** Reported only once the seed is known to be the right one. */
  #wrongRoll: string | undefined;
  /** Reported last, since a changed die also disagrees with its sentence, and the die is the fault to name. */
  #wrongSentence: string | undefined;

  constructor(head: number, earlierSeeds: readonly string[], revealedSeed: string | undefined) {
    const seeds = revealedSeed ? [...earlierSeeds, revealedSeed] : [];
    this.#head = head;
    this.#seeds = new Map(seeds.map((seed) => [hashOfSeed(seed), seed]));
    this.#strays = new Set(earlierSeeds);
  }

  read({ seq, events, publicEvents = [] }: Fields): string | undefined {
    const due = ++this.#seq;
    if (typeof seq === "number" && seq > due) return `Entry ${due} is missing: entry ${seq} stands in its place.`;
    if (seq !== due) return `Entry ${due} is expected, but its line is out of order or is no entry.`;
    if (due > this.#head) return `Entry ${due} is beyond the ${this.#head} that the header promises.`;
    if (!isListOf(events, isObject) || !isListOf(publicEvents, isObject)) return `Entry ${due} has no list of events.`;

    for (const [index, event] of [...events, ...publicEvents].entries()) {
      const isPublic = index >= events.length;
      const place = isPublic ? `public event ${index - events.length + 1}` : `event ${index + 1}`;
      const fault = this.#readEvent(event, `Entry ${due}, ${place}`, isPublic);
      if (fault) return fault;
    }
    return this.#segment ? undefined : "Entry 1 does not open a fight with its seed's hash.";
  }

  finish(): Verification {
    const [seq, head, last] = [this.#seq, this.#head, this.#segment];
    if (seq < head || !last) return failed(`Entry ${seq + 1} is missing: the header promises ${head} entries.`);
    if (this.#revealed.length === 0) {
      if (this.#wrongSentence) return failed(this.#wrongSentence);
      const message = `This fight has not ended by entry ${seq}, so its seed is still secret and its dice cannot be checked yet. Export it again once the referee has ended it.`;
      return { outcome: "not_ended", message };
    }
    const wrong = this.#revealed.find(({ seed }) => !isSeed(seed) || hashOfSeed(seed) !== last.seedHash);
    if (wrong) return failed(`The seed revealed in entry ${wrong.seq} does not match the hash in entry ${last.seq}.`);
    const [stray] = this.#strays;
    if (stray) return failed(`The earlier seed ${stray} matches no hash in this log.`);

    const fault = this.#wrongRoll ?? this.#wrongSentence;
    if (fault) return failed(fault);
    const tally = this.#tally;
    const sentences = [
      `All ${seq} entries are there, and the seed matches the hash in entry ${last.seq}:`,
      String(last.seedHash),
      `Server rolls recomputed and found right: ${tally.checked}.`,
      `Rolls of real dice, which nothing can check: ${this.#real}.`,
    ];
    if (tally.unchecked > 0) {
      sentences.push(
        `Server rolls NOT checked: ${tally.unchecked}. They came before the restore at entry ${last.seq}, under a seed that stayed with the original fight.`,
      );
    }
    return { outcome: tally.unchecked > 0 ? "in_part" : "verified", message: sentences.join("\n") };
  }

  #readEvent(event: Fields, place: string, isPublic: boolean): string | undefined {
    const { type, seedHash, seed } = event;
    const [seq, segment] = [this.#seq, this.#segment];
    const isNews = this.#revealed.length < 2 && this.#revealed.every((earlier) => earlier.seed !== seed);
    if (type === "ended" && isNews) this.#revealed.push({ seq, seed });
    if (type === "opened" || type === "restored") {
      if (!isSeed(seedHash)) return `${place} has no seed's hash.`;
      if (seedHash === segment?.seedHash) return undefined;
      if (isPublic || (type === "opened") !== !segment) return `${place} gives the fight a different seed's hash.`;
      const known = this.#seeds.get(seedHash);
      if (known) this.#strays.delete(known);
      this.#segment = { seq, seedHash, dice: known ? keyedDice(known) : undefined };
    }
    if (type !== "rolled") return undefined;

    const roll = readRoll(event, place);
    if (!roll.ok) return roll.refusal.message;
    this.#wrongSentence ??= findWrongSentence(event, place);
    if (roll.value === "real") this.#real += Number(!isPublic);
    else if (!segment) return `${place} is a roll made before the seed's hash was given.`;
    else {
      this.#wrongRoll ??= segment.dice && findWrongRoll(roll.value, segment.dice);
      if (!isPublic) this.#tally[segment.dice ? "checked" : "unchecked"]++;
    }
    return undefined;
  }
}
