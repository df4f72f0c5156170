import { expect, test } from "vitest";
import { BARE, duel, foe, needed, only, refusal, stat } from "./bench.ts";

const shieldOf = (fight) => stat(fight, fight.hero, "Shield");

test("running with a tower shield is refused, but it can be dropped first", () => {
  const fight = duel({ hero: { shield: "tower" }, distance: 100 });
  const to = { x: 60, y: 0 };
  expect(refusal(fight, fight.hero, "run", { to })).toBe("Nobody can run with a tower shield.");
  only(fight, { hero: ["drop-shield-and-run", { to }] }, { hero: [1] });
  expect([fight.hero.state.at, stat(fight, fight.hero, "Armour class")]).toEqual([to, "10"]);
  fight.rule(fight.hero, "return-shield");
  expect(stat(fight, fight.hero, "Armour class")).toBe("7");
});

test("an improvised shield can be snatched up by one with a hand free, and parried with", () => {
  const fight = duel({ hero: BARE, others: { other: foe({ weapons: ["pike"] }) } });
  expect(refusal(fight, fight.other, "snatch-shield")).toMatch(/no hand free/);
  only(fight, { hero: ["snatch-shield"], orc: ["attack"] }, { orc: [1, 9] });
  expect([fight.hero.wounds, shieldOf(fight)]).toEqual([0, "improvised, 3 of 3 hit points"]);
});

test("against a blow in the back a shield does not count, and there is no parry or interposing", () => {
  const fight = duel({ hero: { shield: "tower" } });
  only(fight, { hero: ["move", { to: { x: -30, y: 0 } }] }, { hero: [1], orc: [7, 3] });
  expect([needed(fight), fight.asked, fight.hero.wounds]).toEqual([19 - 10, [], 3]);
});
