const FIRST_MS = 250;
/** Short enough for every screen to be back within five seconds of an outage's end. */
const LONGEST_MS = 3_000;

/** How long to wait after this many failures in a row. The jitter keeps a crowd from coming back all at once. */
export function backoffMs(failures: number): number {
  const ceiling = Math.min(FIRST_MS * 2 ** (failures - 1), LONGEST_MS);
  return ceiling * (0.5 + Math.random() / 2);
}
