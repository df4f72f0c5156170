import { expect, test } from "vitest";
import { rulesOf } from "../../src/encounter/options.ts";
import { Resolution } from "../../src/kit/resolution.ts";
import { mls } from "../../src/rulesets/mls/index.ts";
import { d, duel } from "./bench.ts";

const rules = rulesOf(mls, {});

/** Brenna, poisoned, with a worn shield and her sword knocked away. */
function battered() {
  const bench = duel({ brenna: { shield: 3 }, ork: {} });
  bench.play({ brenna: d(11), ork: [...d(12), 6] });
  bench.play({ brenna: d(4), ork: [...d(12), 1] });
  bench.rule(bench.brenna, "poison");
  return bench;
}

function edit({ board }, fighter, changes) {
  const former = fighter.sheet;
  fighter.sheet = { ...former, ...changes };
  mls.amend(fighter, former, new Resolution(rules, board, {}));
}

test("shield wear and poison carry into the next fight, and a weapon within reach is picked up", () => {
  const { brenna, tags, stat, facing } = battered();
  brenna.state = mls.carriedState(brenna, rules);
  expect([tags(brenna), stat(brenna, "Shield"), facing(brenna)]).toEqual([["poisoned"], "2, medium", []]);
});

test("an edit of other things leaves worn and lost equipment as it is", () => {
  const bench = battered();
  edit(bench, bench.brenna, { skill: 6 });
  expect([bench.stat(bench.brenna, "Melee"), bench.stat(bench.brenna, "Shield")]).toEqual([
    "fist s6 d1 (1d3)",
    "2, medium",
  ]);
});

test("equipment that the referee changes is new and in hand", () => {
  const bench = battered();
  edit(bench, bench.brenna, { weapons: ["axe"], shield: 7 });
  expect([bench.stat(bench.brenna, "Melee"), bench.stat(bench.brenna, "Shield")]).toEqual([
    "axe s3 d3 (1d6+1d3)",
    "7, medium",
  ]);
});
