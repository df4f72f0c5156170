import { LIMITS } from "@affray/protocol";
import { expect, test } from "vitest";
import { ann, bo, referee, Table } from "../support/table.ts";
import { duel, fight, hero, lobby, misses, monster, resolve, texts } from "./setting.ts";

const join = (name) => ({ type: "join", character: { name, sheet: { class: "thief" } } });

test("a claim is told to the table, and a second by the same seat changes nothing", () => {
  const table = fight([hero("Kit", 12), monster("Ork", 9)]);
  const claim = { type: "claim", combatant: table.id("Kit") };
  expect(texts(table.send(ann, claim).told())).toEqual(["Ann plays Kit."]);
  expect(table.send(ann, claim).log.referee.at(-1)).toEqual([]);
  expect(table.attempt(bo, claim).message).toMatch(/^Ann plays/);
});

test("a character that nobody has claimed cannot be released", () => {
  const table = fight([hero("Kit", 12), monster("Ork", 9)]);
  expect(table.attempt(referee, { type: "release", combatant: table.id("Kit") })).toMatchObject({ code: "not_now" });
});

test("a revoked seat loses its own characters and its policy, and the other seats keep theirs", () => {
  const table = fight().send(ann, { type: "policy", ask: true }).send("server", { type: "unseat", seat: ann.id });
  expect(texts(table.told())).toEqual(["Brenna is free for a player to claim."]);
  expect([table.find("Dorn").seat.name, table.prompt(ann).policy.ask]).toEqual(["Bo", false]);
});

test("a character that was waiting to join comes in unclaimed if its seat has been revoked", () => {
  const table = duel().send(ann, { type: "policy", realDice: true }).send(referee, resolve);
  table.send(bo, join("Quill")).send("server", { type: "unseat", seat: bo.id });
  table.send(ann, { type: "answer", question: table.prompt(ann).questions[0].id }, misses);
  expect(table.find("Quill")).toMatchObject({ player: true, seat: undefined });
});

test("a late character joins the side of the characters in sight, and not a lurker's", () => {
  const spy = hero("Spy", 9, { side: "traitors", hidden: true });
  const table = fight([monster("Ork", 9), spy, hero("Brenna", 12, { side: "company" })]);
  expect(table.send(bo, join("Quill")).find("Quill").side).toBe("company");
});

test("a seat brings in no more than its limit of characters, and has them all again in the next fight", () => {
  const table = lobby([monster("Ork", 9)]);
  for (let count = 0; count < LIMITS.combatantsJoinedPerSeat; count++) table.send(bo, join("Quill"));
  expect(table.attempt(bo, join("Quill"))).toMatchObject({ code: "limit_reached" });
  const next = new Table({ carry: [] }, { after: table });
  for (let count = 0; count < LIMITS.combatantsJoinedPerSeat; count++) next.send(bo, join("Quill"));
  expect(next.view.combatants).toHaveLength(LIMITS.combatantsJoinedPerSeat);
});

test("what is said reaches everyone, under the speaker's name", () => {
  const table = duel().send(ann, { type: "say", text: "Duck" });
  const said = [{ type: "said", text: "Duck", seat: ann.id, name: "Ann" }];
  expect([table.told(), table.told("referee")]).toEqual([said, said]);
});
