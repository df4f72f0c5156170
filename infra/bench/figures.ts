export const RUNS = 3;
export const RUN_MS = 2_000;
export const [KIB, MIB] = [2 ** 10, 2 ** 20];

export type Row = Record<string, number>;

export interface Target {
  what: string;
  ratio: number;
  bound: string;
  met: boolean;
}

export interface Findings {
  figures: Record<string, Row>;
  targets: Target[];
}

export function atMost(bound: number, what: string, ratio: number): Target {
  return { what, ratio, bound: `at most ${bound}`, met: ratio <= bound };
}

export function atLeast(bound: number, what: string, ratio: number): Target {
  return { what, ratio, bound: `at least ${bound}`, met: ratio >= bound };
}

export function percentile(samples: number[], percent: number): number {
  return Float64Array.from(samples).sort()[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

export function latencies(samples: number[]): { p50Ms: number; p99Ms: number } {
  return { p50Ms: percentile(samples, 50), p99Ms: percentile(samples, 99) };
}

/** Each column's median. */
export function medians<T extends Row>(runs: T[]): T {
  const median = (name: string) =>
    percentile(
      runs.flatMap((run) => run[name] ?? []),
      50,
    );
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((name) => [name, median(name)])) as T;
}

/** The subjects take turns, so that a slow spell of the machine hits all. The first turns only warm them up. */
export async function compare<T extends Row>(
  subjects: Map<string, () => Promise<T>>,
  { runs = RUNS, warmUps = 1 } = {},
): Promise<Record<string, T>> {
  const results = [...subjects].map(([name, run]) => ({ name, run, rows: [] as T[] }));
  for (let turn = 0; turn < warmUps + runs; turn++) for (const { run, rows } of results) rows.push(await run());
  return Object.fromEntries(results.map(({ name, rows }) => [name, medians(rows.slice(warmUps))]));
}

export function ratio<T extends Row>(figures: Record<string, T>, column: keyof T, one: string, other: string): number {
  return Number(figures[one]?.[column]) / Number(figures[other]?.[column]);
}
