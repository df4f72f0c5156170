import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { affray, fileOf, inRoot, oneLine } from "../support/command.ts";

const FORD = inRoot("examples/the-ford.json");
const simulate = (...args) => affray("simulate", ...args);

test("--json gives the runs, the draws and each side's figures, and the same again for the same seed", async () => {
  const flags = ["--runs", "40", "--seed", "7", "--json"];
  const withMark = fileOf(`\uFEFF${readFileSync(FORD, "utf8")}`);
  const [first, second] = await Promise.all([simulate(FORD, ...flags), simulate(withMark, ...flags)]);
  expect(second).toEqual(first);
  expect(first).toMatchObject({ code: 0, stderr: "" });

  const { runs, draws, sides } = JSON.parse(first.stdout);
  expect(Object.values(sides).reduce((sum, { wins }) => sum + wins, draws)).toBe(runs);
  expect([runs, sides.orks.meanDamageTaken > 0]).toEqual([40, true]);
});

test("the report has each side's chance with its interval, each combatant's fate, the round limit and a histogram", async () => {
  const { stdout } = await simulate(FORD, "--runs", "40", "--seed", "7", "--rounds", "300");
  for (const line of [
    /^orks +[\d.]+% +[\d.]+% to [\d.]+%/m,
    /^Ork Warrior 5 \(orks\) +[\d.]+%/m,
    /after 300 rounds/,
    /^\d+-\d+ +[\d.]+% +█+$/m,
  ]) {
    expect(stdout).toMatch(line);
  }
});

const withLine = (line) => fileOf(JSON.stringify({ ruleset: "mls", combatants: [{ side: "a", ...line }] }));

test.each([
  ["no runs", () => [FORD, "--runs", "0"], "--runs.*whole number from 1"],
  ["a missing file", () => ["nowhere.json"], "cannot read nowhere\\.json: there is no such file"],
  ["broken JSON", () => [fileOf('{\n"ruleset":\n}')], "is not JSON"],
  ["endless nesting", () => [fileOf(`${"[".repeat(9000)}${"]".repeat(9000)}`)], "nested at most"],
  ["an unknown creature", () => [withLine({ from: "trol" })], '"troll"'],
  ["a line break in a field's name", () => [withLine({ from: "troll", "two\nlines": 1 })], "two lines"],
])("%s exits 2 with one clear line", async (_, args, words) => {
  expect(await simulate(...args())).toEqual({ code: 2, ...oneLine(words) });
});
