import { expect, test } from "vitest";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { detailsOf, duelOf } from "../d20/bench.ts";

const duel = duelOf(thranconia);

test("the prompt gives each weapon's S-R, damage and reach, since the choice between them hangs on those", () => {
  const fight = duel({ hero: { weapons: ["spear", "dagger"] } });
  expect(detailsOf(fight, fight.hero, "attack", "weapon")).toEqual({
    "spear:two-hands": "S-R 8, 1d8, reach",
    spear: "S-R 6, 1d6",
    dagger: "S-R 1, 1d4",
    fists: undefined,
  });
});

test.each([
  [5, "mace", "5 ft"],
  [10, "mace", "10 ft: a lunge away"],
  [10, "pike", "10 ft"],
  [11, "mace", "11 ft: must close first"],
])("at %i ft with a %s, the prompt says %j of the target", (distance, weapon, detail) => {
  const fight = duel({ hero: { weapons: [weapon] }, distance });
  expect(detailsOf(fight, fight.hero, "attack", "target")).toEqual({ orc: detail });
});

test("a weapon to drop is offered without its numbers", () => {
  const fight = duel();
  expect(detailsOf(fight, fight.hero, "attack", "drop")).toEqual({ "long-sword": undefined });
});

test("one with a shield and a weapon for either grip is told of the lunge once", () => {
  const fight = duel({ hero: { weapons: ["bastard-sword"], shield: true }, distance: 10 });
  for (const action of ["attack", "attack-two-handed"]) {
    expect(detailsOf(fight, fight.hero, action, "target")).toEqual({ orc: "10 ft: a lunge away" });
  }
});
