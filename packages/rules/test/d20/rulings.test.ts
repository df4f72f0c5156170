import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { fight as atTable, hero, lobby, misses, monster, resolve } from "../fight/setting.ts";
import { referee } from "../support/table.ts";
import { conditionsOf, duelOf, feet, friend, only, stat, told } from "./bench.ts";

const duel = duelOf(holmes);

test.each([
  ["rest", {}, "No spell is spent."],
  ["recover", {}, "Nothing has been dropped or thrown."],
  ["wake", {}, "is not an action"],
  ["burn", { amount: 0 }, "from 1 to 1000"],
  ["save", { modifier: 21 }, "from -20 to 20"],
  ["place-beside", { target: "hero" }, "not among the choices"],
])("the call %s %j is refused with its reason", (call, args, reason) => {
  const fight = duel();
  expect(() => fight.rule(fight.hero, call, args)).toThrow(reason);
});

test("the dead cannot be drained", () => {
  const fight = duel();
  fight.harm(fight.orc, 30);
  expect(() => fight.rule(fight.orc, "drain")).toThrow("It is dead.");
});

test("the referee puts anyone to sleep, and wakes it at once", () => {
  const fight = duel();
  fight.rule(fight.orc, "asleep");
  expect(fight.hasChoice(fight.orc)).toBe(false);
  fight.rule(fight.orc, "wake");
  expect([conditionsOf(fight.orc), told(fight, "Ruling").public]).toEqual([[], ["orc wakes."]]);
});

test("only those who know a caster's numbers hear that it has rested", () => {
  const fight = duel({ hero: { class: "mage" }, distance: 30 });
  only(fight, { hero: ["cast-shield"] });
  fight.rule(fight.hero, "rest");
  expect(told(fight, "Ruling")).toEqual({ referee: ["hero has every spell back."], public: [] });
});

test("whoever gets its weapons back has the first in hand", () => {
  const fight = duel({ hero: { weapons: ["mace", "dagger"] } });
  only(fight, { hero: ["attack", { drop: "mace", weapon: "dagger" }] }, { hero: [1] });
  fight.rule(fight.hero, "recover");
  expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
  expect(told(fight, "Ruling").public).toEqual(["hero has every weapon back."]);
});

test("burns can kill", () => {
  const fight = duel({ orc: { regeneration: 3 } });
  fight.rule(fight.orc, "burn", { amount: 30 });
  expect(fight.orc.status).toBe("dead");
});

test("rider and mount are put anywhere together, and neither beside the other", () => {
  const fight = duel({ others: { rider: { ...friend(), mount: { sheet: { dexterity: 3 } } } } });
  fight.rule(fight.riderMount, "place", { to: { x: 80, y: 9 } });
  expect([fight.rider.state.at, feet(fight.rider, fight.riderMount)]).toEqual([{ x: 80, y: 9 }, 0]);
  expect(() => fight.rule(fight.rider, "place-beside", { target: "riderMount" })).toThrow("not among the choices");
  expect(() => fight.rule(fight.riderMount, "place-beside", { target: "rider" })).toThrow("not among the choices");
});

test("a rider and mount that are hidden before the start arrive in one place", () => {
  const mount = { name: "Dapple", sheet: { dexterity: 3 } };
  const table = lobby([monster("Ork", 9), hero("Brenna", 12, { mount })], { options: { distance: 60 } });
  table.send(referee, { type: "hide", targets: [table.id("Dapple")] }).send(referee, { type: "start" });
  expect(["Brenna", "Dapple"].map((name) => table.find(name).at)).toEqual(Array(2).fill({ x: 60, y: 0 }));
});

function editable(sheet = {}) {
  const ork = monster("Ork", 9);
  const table = atTable([hero("Brenna", 12), { ...ork, sheet: { ...ork.sheet, ...sheet } }]);
  const send = (command) => table.send(referee, { ...command, combatant: table.id("Ork") }).find("Ork");
  return { table, send };
}

test("one whose full hit points are edited down to its wounds lives, with all that fit", () => {
  const { send } = editable();
  send({ type: "edit", hp: 7 });
  expect(send({ type: "edit", sheet: { hitPoints: 5 } })).toMatchObject({ status: "fighting", hp: 5, fullHp: 5 });
});

test("burns that are edited away no longer hinder regeneration", () => {
  const { table, send } = editable({ regeneration: 3 });
  send({ type: "rule", action: "burn", args: { amount: 6 } });
  send({ type: "edit", hp: 10 });
  send({ type: "edit", hp: 5 });
  expect(table.send(referee, resolve, misses).find("Ork").hp).toBe(8);
});

test("a sheet that is edited to be asleep sleeps, and once woken stays awake through later edits", () => {
  const { send } = editable();
  expect(send({ type: "edit", sheet: { asleep: true } }).conditions).toMatchObject([{ name: "asleep" }]);
  send({ type: "rule", action: "wake" });
  expect(send({ type: "edit", sheet: { armorClass: 3 } }).conditions).toEqual([]);
});
