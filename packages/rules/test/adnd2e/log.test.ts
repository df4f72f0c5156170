import { expect, test } from "vitest";
import { referee, Table } from "../support/table.ts";
import { BARE, duel, notes, only, wordsOf } from "./bench.ts";

test.each([
  ["attack", {}, "orc attacks hero."],
  ["punch", BARE, "orc throws a punch at hero."],
  ["wrestle", {}, "orc tries to wrestle hero."],
  ["overbear", {}, "orc tries to overbear hero."],
])("a parry question says what is coming: %s", (action, orc, words) => {
  const fight = duel({ orc });
  only(fight, { orc: [action] }, { orc: [1, 1] });
  expect(wordsOf(fight.asked[0].text)).toBe(`${words} Does hero parry?`);
});

test("the question whether to interpose gives the damage that is coming", () => {
  const fight = duel({ hero: { shield: "medium" } });
  only(fight, { orc: ["attack"] }, { orc: [1, 19, 6] });
  expect(wordsOf(fight.asked[1].text)).toBe("orc hits hero for 6. Interpose the shield?");
});

test("the log tells wrestling from an attack", () => {
  const fight = duel();
  only(fight, { orc: ["wrestle"] }, { orc: [1, 1] });
  expect(notes(fight)).toEqual(["orc tries to wrestle hero."]);
});

test.each([
  [2, 8, "hero keeps the hold on orc: breaking it takes the higher success."],
  [20, 8, "hero keeps the hold on orc."],
])("the log says why a hold stays: %i against %i", (orc, hero, words) => {
  const fight = duel();
  only(fight, { hero: ["wrestle"] }, { hero: [1, 19] });
  only(fight, { hero: ["restrain"], orc: ["break-free"] }, { orc: [1, orc], hero: [hero] });
  expect(notes(fight)).toEqual([words]);
});

test("the log says what a stun does", () => {
  const fight = duel({ hero: BARE });
  only(fight, { hero: ["punch"] }, { hero: [1, 14, 2, /* stun */ 1, /* rounds */ 2] });
  expect(notes(fight)).toEqual(["orc is stunned for 2 rounds: -4 to hit, and +2 to be hit."]);
});

test("the log says why one who has just fallen still attacks", () => {
  const fight = duel({ orc: { hitPoints: 1 } });
  fight.play({ hero: [3, 19, 1], orc: [3, 1] });
  expect(notes(fight)).toEqual(["orc acts on the same count, and so before falling."]);
});

test("overbearing does not give a foe's size away", () => {
  const table = new Table({
    ruleset: "adnd2e",
    options: { distance: 5 },
    combatants: [
      { name: "Brenna", side: "party", player: true, sheet: { level: 1, size: "large", weapons: [] } },
      { from: "kobold", side: "foes", sheet: { hitPoints: 50 } },
    ],
  });
  table.send(referee, { type: "start" }).send(referee, { type: "resolve", step: 1 });
  const rush = (audience) => table.told(audience).findLast(({ rule }) => rule === "Attack").modifiers;
  expect(rush("public")).toEqual([{ reason: "defender's size", value: -4 }]);
  expect(rush("referee")).toContainEqual({ reason: "attacker's size", value: -4 });
});

test("one who ends a fight prone starts the next on their feet, with their other conditions", () => {
  const combatants = [
    { from: "fighter", name: "Hero", side: "party", player: true },
    { from: "orc", side: "orcs" },
  ];
  const first = new Table({ ruleset: "adnd2e", combatants }).send(referee, { type: "start" });
  const hero = first.id("Hero");
  first.send(referee, { type: "rule", combatant: hero, action: "knock-down" });
  first.send(referee, { type: "afflict", targets: [hero], condition: { name: "cursed" } });
  expect(first.find("Hero").conditions).toMatchObject([{ name: "prone" }, { name: "cursed" }]);
  expect(new Table({}, { after: first }).find("Hero").conditions).toMatchObject([{ name: "cursed" }]);
});

test("the log says what a shield absorbs, even of a single point", () => {
  const fight = duel({ hero: { shield: "medium" } });
  only(fight, { hero: ["interpose"], orc: ["attack"] }, { orc: [1, 19, 1] });
  expect(notes(fight)).toContain("hero takes the blow on the shield: it absorbs 1, and has 6 left.");
});

test("the log does not call it a knockout when real damage fells a character", () => {
  const { hero, harm, log } = duel();
  harm(hero, 30);
  expect(JSON.stringify(log)).toContain("falls unconscious");
});

test("the log says why a punch waits, and why it is never thrown", () => {
  const fight = duel({ orc: BARE });
  only(fight, { hero: ["attack"], orc: ["punch"] }, { hero: [2, 19, 1], orc: [1] });
  expect(notes(fight)).toEqual([
    "orc is unarmed, so hero strikes first.",
    "hero's weapon keeps orc at bay this round.",
  ]);
});

test("the log throws nobody from the saddle who was on foot", () => {
  const fight = duel();
  fight.rule(fight.hero, "knock-down");
  expect(notes(fight)).toEqual(["hero is knocked to the ground."]);
});
