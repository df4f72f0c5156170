import type { Trial } from "@affray/protocol";

const Z_95 = 1.96;
const MOST_BARS = 10;

/** Wilson's score interval, which stays honest when a side wins always or never. */
export function intervalOf(wins: number, runs: number): { low: number; high: number } {
  const weight = Z_95 ** 2;
  const centre = (wins + weight / 2) / (runs + weight);
  const spread = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + weight / 4)) / (runs + weight);
  return { low: wins === 0 ? 0 : centre - spread, high: wins === runs ? 1 : centre + spread };
}

/** From how many runs took each number of rounds. */
export function spreadOf(runsByLength: ReadonlyMap<number, number>): Trial["rounds"] {
  const lengths = [...runsByLength].sort(([a], [b]) => a - b);
  const runs = lengths.reduce((sum, [, count]) => sum + count, 0);
  const shortest = lengths[0]?.[0] ?? 0;
  const longest = lengths.at(-1)?.[0] ?? 0;

  function quantile(share: number): number {
    let passed = 0;
    for (const [length, count] of lengths) {
      passed += count;
      if (passed >= runs * share) return length;
    }
    return longest;
  }

  // The bars are cut to fit all but the longest hundredth, which the last one takes in.
  const span = quantile(0.99) - shortest + 1;
  const width = Math.ceil(span / MOST_BARS);
  const histogram = Array.from({ length: Math.ceil(span / width) }, (_, bar) => {
    const from = shortest + bar * width;
    const to = from + width >= shortest + span ? longest : from + width - 1;
    return {
      from,
      to,
      runs: lengths.reduce((sum, [length, count]) => sum + (length >= from && length <= to ? count : 0), 0),
    };
  });
  return {
    mean: lengths.reduce((sum, [length, count]) => sum + length * count, 0) / runs,
    median: quantile(0.5),
    histogram,
  };
}
