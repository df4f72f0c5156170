import { createHash } from "node:crypto";
import { LIMITS } from "@affray/protocol";
import { expect, test } from "vitest";
import { openFight, RULESETS } from "../../src/index.ts";
import { ann, referee, SEED, Table } from "../support/table.ts";
import { duel, fight, hero, hits, monster, names, resolve } from "./setting.ts";

const line = { from: "orc", side: "foes" };

test("entry 1 holds the seed's SHA-256, and not the seed", () => {
  const { log } = duel();
  expect(log.public[0][0]).toMatchObject({
    type: "opened",
    seedHash: createHash("sha256").update(SEED, "hex").digest("hex"),
  });
  expect(JSON.stringify(log)).not.toContain(SEED);
});

test.each([
  [{ ruleset: "gurps" }, /encounter\.ruleset: There is no ruleset "gurps"/],
  [{ combatants: [] }, /encounter\.combatants must have at least 1/],
  [{ combatants: [line, { from: "orc" }] }, /combatants\[1\]\.side is missing/],
  [{ combatants: [{ ...line, from: "trol" }] }, /combatants\[0\]\.from: .* no "trol"\. Did you mean "troll"\?/],
  [{ combatants: [{ side: "foes" }] }, /combatants\[0\] needs "from".* or a "sheet"/],
  [{ combatants: [{ ...line, hp: 0 }] }, /combatants\[0\]\.hp must be at least 1/],
  [{ combatants: [{ ...line, hp: 5, wounds: 5 }] }, /combatants\[0\]\.wounds must leave/],
  [{ combatants: [{ ...line, count: "0d6" }] }, /combatants\[0\]\.count must be dice/],
  [{ combatants: [{ ...line, count: "90d6" }] }, /up to 540 combatants/],
  [{ combatants: [{ ...line, sheet: { level: "high" } }] }, /combatants\[0\]\.sheet\.level must be a whole number/],
  [{ combatants: [{ ...line, mount: { from: "hors" } }] }, /combatants\[0\]\.mount\.from/],
  [{ options: { distanse: 5 } }, /options\.distanse is not a known field/],
])("an encounter with %j is refused by field", (change, message) => {
  expect(
    openFight(RULESETS, { ruleset: "holmes", combatants: [line], ...change }, { seed: SEED, now: 0 }).refusal.message,
  ).toMatch(message);
});

test("a sheet overrides the bestiary field by field", () => {
  const table = new Table({
    ruleset: "holmes",
    combatants: [{ from: "ogre", side: "foes", sheet: { armorClass: 1 }, hp: 9 }],
  });
  expect(table.find("Ogre")).toMatchObject({ hp: 9, sheet: { armorClass: 1, hitDice: "4" } });
});

test("a rider's mount is claimed and hidden with it", () => {
  const table = fight([hero("Brenna", 12, { mount: { name: "Dapple", sheet: { hitDice: "2" } } }), monster("Ork", 9)]);
  expect(table.find("Dapple").seat.name).toBe("Ann");
  expect(names(table.send(referee, { type: "hide", targets: [table.id("Brenna")] }).shown)).toEqual(["Ork"]);
});

test("the survivors go on to the next fight as they are, with their players and policies", () => {
  const first = fight([hero("Brenna", 8), hero("Dorn", 7), monster("Ork", 9)]).send(ann, { type: "policy", ask: true });
  first.send(referee, { type: "afflict", targets: [first.id("Brenna")], condition: { name: "blessed", rounds: 3 } });
  first
    .send(referee, { type: "damage", targets: [first.id("Brenna")], amount: 5 })
    .send(referee, { type: "damage", targets: [first.id("Dorn")], amount: 20 });
  first.send(referee, resolve, hits);

  const next = new Table(
    { title: "The stairs", combatants: [monster("Ork", 9)] },
    { after: first, seed: "ab".repeat(32) },
  );
  expect(names(next.view)).toEqual(["Brenna", "Ork"]);
  expect(next.find("Brenna")).toMatchObject({
    hp: 12,
    taken: 0,
    seat: { id: ann.id },
    conditions: [{ name: "blessed", rounds: 2 }],
  });
  expect(next.view).toMatchObject({ phase: "lobby", options: { distance: 5 } });
  expect(next.view.seedHash).not.toBe(first.view.seedHash);
  expect(next.prompt(ann).policy.ask).toBe(true);
});

test("the referee can name who goes on, a fled foe included", () => {
  const first = duel();
  first.send(referee, { type: "edit", combatant: first.id("Ork"), status: "fled", hp: 2 });
  const next = new Table({ carry: [first.id("Ork")] }, { after: first });
  expect(next.view.combatants).toMatchObject([{ name: "Ork", hp: 2, status: "fighting" }]);
  expect(() => new Table({ carry: ["nobody"] }, { after: first })).toThrow(/no combatant "nobody"/);
});

test("the end names the next fight, and later another or none", () => {
  const table = duel().send(referee, { type: "end" }).send("server", { type: "handOver", next: "second" });
  expect(table.shown.next).toBe("second");
  expect(table.send("server", { type: "handOver" }).shown.next).toBeUndefined();
  expect(table.send("server", { type: "handOver", next: "third" }).shown).toMatchObject({
    phase: "ended",
    next: "third",
  });
});

test("one who has yielded goes on ready to fight, and one who is down stays down", () => {
  const first = fight();
  first.send(referee, { type: "edit", combatant: first.id("Brenna"), status: "yielded" });
  first.send(referee, { type: "edit", combatant: first.id("Dorn"), status: "down" });
  expect(new Table({}, { after: first }).view.combatants.map(({ status }) => status)).toEqual(["fighting", "down"]);
});

test("the next fight counts damage afresh, and a condition's last round is still its last", () => {
  const first = duel().send(referee, resolve, hits);
  first.send(referee, { type: "afflict", targets: [first.id("Brenna")], condition: { name: "blessed", rounds: 1 } });
  expect(new Table({}, { after: first }).find("Brenna")).toMatchObject({ dealt: 0, conditions: [{ rounds: 1 }] });
});

test("the survivors count towards the next fight's limit of combatants", () => {
  const combatants = [{ ...line, count: LIMITS.combatants }];
  expect(() => new Table({ combatants }, { after: duel() })).toThrow(/room for 499/);
});

test("there is no next fight while a question is open", () => {
  const first = duel().send(ann, { type: "policy", realDice: true }).send(referee, resolve);
  expect(() => new Table({}, { after: first })).toThrow(/open questions/);
});

test("a condition without rounds is still without them in the next fight", () => {
  const first = duel();
  first.send(referee, { type: "afflict", targets: [first.id("Brenna")], condition: { name: "cursed" } });
  expect(new Table({}, { after: first }).find("Brenna").conditions).toMatchObject([
    { name: "cursed", rounds: undefined },
  ]);
});
