import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "@affray/infra/testing";
import { expect, test } from "vitest";

const root = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const FORD = root("examples/the-ford.json");

function simulate(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [root("bin/affray.js"), "simulate", ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function fileOf(text) {
  const path = join(await temporaryFolder(), "encounter.json");
  writeFileSync(path, text);
  return path;
}

test("--json gives the runs, the draws and each side's figures, and the same again for the same seed", async () => {
  const flags = ["--runs", "40", "--seed", "7", "--json"];
  const withMark = await fileOf(`\uFEFF${readFileSync(FORD, "utf8")}`);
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

test.each([
  ["no runs", async () => [FORD, "--runs", "0"], /--runs.*whole number from 1/],
  ["a missing file", async () => ["nowhere.json"], /cannot read nowhere\.json: there is no such file/],
  ["broken JSON", async () => [await fileOf('{\n"ruleset":\n}')], /is not JSON/],
  [
    "an unknown creature",
    async () => [await fileOf('{"ruleset":"mls","combatants":[{"from":"trol","side":"a"}]}')],
    /"troll"/,
  ],
])("%s exits 2 with one clear line", async (_, args, message) => {
  const { code, stdout, stderr } = await simulate(...(await args()));
  expect([code, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});
