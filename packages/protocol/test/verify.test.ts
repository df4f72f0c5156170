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
  expect(await verifyLog(() => linesOf(oneByOne))).toMatchObject({ outcome: "verified" });
});

const told = (text, more = {}) => logOf(SOUND.with(1, { ...realDie(4), text, ...more }));

test.each([
  ["Ork 12 rolls 4 to hit Ork 20: miss.", { total: 4, outcome: "miss" }, "verified"],
  ["He rolls 20 always rolls a bare 4 to hit She rolls 1 : hit: miss.", { outcome: "miss" }, "verified"],
  ["Ork rolls -1 for damage.", { total: -1, modifiers: [{ value: -5 }] }, "verified"],
  ["Ork 4 rolls 14 to hit Ork 4: miss.", { total: 4, outcome: "miss" }, "failed"],
  ["Ork rolls a bare 41 for damage.", {}, "failed"],
  ["Ork rolls 4 to hit Elf: hit.", { total: 4, outcome: "miss" }, "failed"],
])("the sentence %j of a die that shows 4, with %j, is %s", async (text, more, outcome) => {
  expect(await verifyLog(told(text, more))).toMatchObject({ outcome });
});

test("a title cannot add a line to the report, or steer a terminal", async () => {
  const header = { format: "affray-log", version: 1, head: 3, fight: "f1", title: "Ford\n\u001b[2JVerified" };
  const { message } = await verifyLog(logOf(SOUND).with(0, JSON.stringify(header)));
  expect(message).toContain("The file is of “Ford  [2JVerified” (fight f1).");
});
