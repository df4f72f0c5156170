import { expect, test } from "vitest";
import { hashOfSeed } from "../src/dice.ts";
import { linesOf, verifyLog } from "../src/verify.ts";

const [SEED, OTHER] = ["ab", "cd"].map((byte) => byte.repeat(32));
const opened = (seed) => ({ type: "opened", seedHash: hashOfSeed(seed) });
const ended = (seed) => ({ type: "ended", seed });
const realDie = (face) => ({ type: "rolled", real: true, sides: [6], faces: [face] });

/** An entry for each event. */
function logOf(events, head = events.length) {
  const entries = events.map((event, index) => ({ seq: index + 1, events: [event] }));
  return [{ format: "affray-log", version: 1, head }, ...entries].map((line) => JSON.stringify(line));
}

const SOUND = [opened(SEED), realDie(6), ended(SEED)];

test.each([
  ["an entry beyond its header's count", logOf(SOUND, 2), "Entry 3 is beyond the 2"],
  ["a real die that shows too much", logOf(SOUND.with(1, realDie(7))), "Entry 2, event 1: a die shows a face"],
  ["a second opening", logOf([opened(SEED), opened(OTHER), ended(OTHER)]), "Entry 2, event 1 gives the fight a"],
  ["a second ending under another seed", logOf([...SOUND, ended(OTHER)]), "revealed in entry 4 does not match"],
])("a log with %s fails", async (_, lines, words) => {
  expect(await verifyLog(lines)).toEqual({ outcome: "failed", message: expect.stringContaining(words) });
});

test.each(["utf8", "utf16le"])("a log in %s verifies, however its bytes arrive", async (encoding) => {
  const bytes = Buffer.from(`\ufeff${logOf(SOUND).join("\r\n")}`, encoding);
  const oneByOne = [...bytes].map((byte) => Uint8Array.of(byte));
  expect(await verifyLog(linesOf(oneByOne))).toMatchObject({ outcome: "verified" });
});
