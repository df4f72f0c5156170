import { createHash, createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOfSeed, keyedDice } from "../src/dice.ts";

const SEED = "0123456789abcdef".repeat(4);

/** The documented method, written again on node:crypto. */
function facesByTheBook(seed, key, sides) {
  const block = (index) => createHmac("sha256", Buffer.from(seed, "hex")).update(`${key}#${index}`).digest();
  const stream = Buffer.concat(Array.from({ length: 16 }, (_, index) => block(index)));
  const faces = [];
  for (let offset = 0; faces.length < sides.length; offset += 4) {
    const [word, size] = [stream.readUInt32BE(offset), sides[faces.length]];
    if (word < Math.floor(2 ** 32 / size) * size) faces.push((word % size) + 1);
  }
  return faces;
}

test("the faces are those of HMAC-SHA256, for any seed, key and dice", () => {
  const seeds = fc.uint8Array({ minLength: 32, maxLength: 32 }).map((bytes) => Buffer.from(bytes).toString("hex"));
  // The huge die throws away half of its words, which no real one would do in a lifetime of tests.
  const dice = fc.array(fc.constantFrom(1, 2, 6, 20, 1000, 2 ** 31 + 1), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(seeds, fc.string({ unit: "grapheme" }), dice, (seed, key, sides) => {
      expect(keyedDice(seed)(key, sides)).toEqual(facesByTheBook(seed, key, sides));
    }),
    { seed: 1 },
  );
});

test("a seed's hash is the SHA-256 of its bytes", () => {
  expect(hashOfSeed(SEED)).toBe(createHash("sha256").update(Buffer.from(SEED, "hex")).digest("hex"));
});

// Each limit is the chi-squared value that a fair die passes 999 times in 1,000.
test.each([
  [6, 20.52],
  [20, 43.82],
  [100, 148.23],
])("a d%i favours no face", (size, limit) => {
  const dice = keyedDice(SEED);
  const counts = Array(size).fill(0);
  for (let roll = 0; roll < 5_000; roll++) for (const face of dice(`${roll}`, Array(4).fill(size))) counts[face - 1]++;
  const fair = 20_000 / size;
  expect(counts).toHaveLength(size);
  expect(counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0)).toBeLessThan(limit);
});

test("a die on which a bare remainder would give the low third half the time gives it a third", () => {
  const faces = keyedDice(SEED)("bias", Array(10_000).fill(3 * 2 ** 30));
  expect(faces.filter((face) => face <= 2 ** 30).length / faces.length).toBeCloseTo(1 / 3, 1);
});
