import { expect, test } from "vitest";
import { rulesOf } from "../../../src/encounter/options.ts";
import { Resolution } from "../../../src/kit/resolution.ts";
import { mls } from "../../../src/rulesets/mls/index.ts";
import { battle, d, duel, lineUp, MISS } from "../bench.ts";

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
  mls.afterEdit(fighter, former, new Resolution(rules, board, {}));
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

test("a weapon out of reach does not come along to the next fight", () => {
  const { brenna, play, tags } = duel({ brenna: {}, ork: {} });
  play({ brenna: d(4), ork: [...d(16), 1, 1] });
  brenna.state = mls.carriedState(brenna, rules);
  expect(tags(brenna)).toEqual(["weapon out of reach"]);
});

/** An archer who has drunk one potion of two, and broken a bow on the first arrow of five. */
function spent() {
  const bench = lineUp(
    { archer: { missile: "bow", ammunition: 5, potions: 2, wounds: 9 } },
    { enemy: { position: "back" } },
  );
  bench.order(bench.archer, "potion");
  bench.play({ archer: [1] });
  bench.order(bench.archer, "stay-back");
  bench.play();
  bench.play({ archer: [...d(4), 6], enemy: MISS });
  return bench;
}

test("breakage, and spent potions and ammunition, carry into the next fight", () => {
  const { archer, stat } = spent();
  archer.state = mls.carriedState(archer, rules);
  expect([stat(archer, "Missile"), stat(archer, "Potions")]).toEqual(["bow s4 d2 (1d6), broken, 4 left", "1"]);
});

test.each([
  [
    "changes are new",
    { missile: "light-crossbow", ammunition: 6, potions: 3 },
    "light crossbow s4 d2 (1d6), 6 left",
    "3",
  ],
  ["leaves alone stay broken and spent", { body: 3 }, "bow s4 d2 (1d6), broken, 4 left", "1"],
])("a missile weapon, ammunition and potions that the referee %s", (_, changes, missile, potions) => {
  const bench = spent();
  edit(bench, bench.archer, changes);
  expect([bench.stat(bench.archer, "Missile"), bench.stat(bench.archer, "Potions")]).toEqual([missile, potions]);
});

test("an edit of other things does not load a crossbow", () => {
  const bench = battle({ archer: { missile: "heavy-crossbow" } }, { enemy: { position: "back" } });
  bench.play({ archer: MISS, enemy: MISS });
  edit(bench, bench.archer, { body: 3 });
  expect(bench.stat(bench.archer, "Missile")).toContain("2 rounds to load");
});
