import { check, Imported } from "@affray/protocol";
import { dice, parseDice, RULESETS } from "@affray/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diceFor } from "../src/amounts.ts";
import { layoutsIn } from "./layouts.ts";
import samples from "./samples.json" with { type: "json" };
import { attempt, digestOf, expectToOpen } from "./support.ts";

const SETTINGS = { seed: 1974, numRuns: 300 };
const TEXTS = [...samples, ...layoutsIn("one-creature.txt", "several.txt", "modules.txt")].map(({ text }) => text);
const WORDS = [...new Set(TEXTS.flatMap((text) => text.split(/( |\n|\t|[,;()])/))), "0", "999", "0d0", "999d9999", '"'];

const ruleset = fc.constantFrom(...RULESETS.map(({ id }) => id));
const piece = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.constantFrom(" ", ", ", "\n"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const soup = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));
const damaged = fc
  .tuple(fc.constantFrom(...TEXTS), fc.array(fc.tuple(fc.nat(400), fc.nat(6), piece), { maxLength: 6 }))
  .map(([text, edits]) =>
    edits.reduce(
      (text, [at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
      text,
    ),
  );

test.each([
  ["any bytes", fc.uint8Array({ maxLength: 200 })],
  ["any mixture of a stat line's words", soup],
  ["any damaged stat line", damaged],
])("%s is refused in one line, or gives an encounter that opens", (_, input) => {
  fc.assert(
    fc.property(input, ruleset, (input, ruleset) => {
      const result = attempt(input, ruleset);
      if (!result.ok) return void expect(result.refusal.message).toMatch(/^.+$/);
      expect(check(Imported, result.value, "import").refusal).toBeUndefined();
      expectToOpen(result.value.encounter);
    }),
    SETTINGS,
  );
});

test("the dice readers give dice or nothing for any text", () => {
  const diceLike = fc.string({ unit: fc.constantFrom(..."0123456789dD+- to"), maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(diceLike, fc.string({ unit: "binary" })), (text) => {
      const read = diceFor(text);
      if (read !== undefined) expect(parseDice(read)).toBeDefined();
      expect(parseDice(text)?.sides.length ?? 0).toBeLessThanOrEqual(100);
    }),
    { ...SETTINGS, numRuns: 5_000 },
  );
});

test("a range's dice have its two ends", () => {
  for (let least = 0; least <= 20; least++) {
    for (let most = least + 1; most <= 100; most++) {
      const { sides, bonus } = dice(diceFor(`${least}-${most}`));
      expect([sides.length + bonus, sides.reduce((sum, size) => sum + size, bonus)]).toEqual([least, most]);
    }
  }
});

test("a line's figures are the same wherever a narrow column wraps them", () => {
  const lines = TEXTS.filter((text) => /^[^\n(]*: (?:AC|HD) [^\n]*$/.test(text) && digestOf(text).length === 1);
  expect(lines.length).toBeGreaterThan(15);
  for (const line of lines) {
    for (const { index } of line.matchAll(/(?<=:.*) /g)) {
      const wrapped = `${line.slice(0, index)}\n${line.slice(index + 1)}`;
      const creatures = digestOf(wrapped).filter((digest) => !digest.startsWith("refused"));
      expect.soft(creatures, wrapped).toEqual(digestOf(line));
    }
  }
});

test("a word that it does not know is never lost, wherever it stands", () => {
  for (const text of TEXTS.filter((text) => attempt(text).ok && !/^[\t|]|^Monster/.test(text))) {
    for (const { index } of text.matchAll(/ /g)) {
      const marked = `${text.slice(0, index)} zorblat${text.slice(index)}`;
      const result = attempt(marked);
      if (result.ok) expect.soft(JSON.stringify(result.value).toLowerCase(), marked).toContain("zorblat");
    }
  }
});
