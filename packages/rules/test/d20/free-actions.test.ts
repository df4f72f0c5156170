import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, only, stat, told } from "./bench.ts";

const duel = duelOf(holmes);

test("a new weapon is pulled out in no time", () => {
  const fight = duel({ hero: { weapons: ["mace", "dagger+2"] } });
  only(fight, { hero: ["attack", { weapon: "dagger+2" }] }, { hero: [8, 3] });
  expect(fight.orc.wounds).toBe(3);
  only(fight, { hero: ["wait", { draw: "mace" }] });
  expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
});

test("a weapon is dropped in no time, and stays down until the referee returns it", () => {
  const fight = duel({ hero: { weapons: ["mace"] } });
  only(fight, { hero: ["attack", { drop: "mace" }] }, { hero: [10, 2] });
  expect(fight.rolls("Damage")[0].dice.sides).toEqual([2]);
  expect(() => fight.order(fight.hero, "attack", { weapon: "mace" })).toThrow("not among the choices");
  fight.rule(fight.hero, "recover");
  expect(stat(fight, fight.hero, "Attack")).toBe("mace 1d6");
});

test("a healing potion is drunk beside the round's attack, and is then gone", () => {
  const fight = duel({ hero: { potions: ["Potion of Healing"] } });
  fight.harm(fight.hero, 10);
  only(fight, { hero: ["attack", { drink: "healing" }] }, { hero: [/* potion */ 4, /* attack */ 1] });
  expect([fight.hero.wounds, attackers(fight)]).toEqual([5, ["hero"]]);
  expect(() => fight.order(fight.hero, "attack", { drink: "healing" })).toThrow('takes no "drink"');
});

test("a potion of extra healing gives 3d6+3", () => {
  const fight = duel({ hero: { potions: ["extra-healing"] } });
  fight.harm(fight.hero, 20);
  only(fight, { hero: ["wait", { drink: "extra-healing" }] }, { hero: [1, 2, 3] });
  expect(fight.hero.wounds).toBe(11);
});

test("of several potions, only the one that is drunk is gone", () => {
  const fight = duel({ hero: { potions: ["extra-healing", "healing", "healing"] } });
  only(fight, { hero: ["wait", { drink: "healing" }] }, { hero: [1] });
  expect(fight.hero.sheet.potions).toEqual(["extra-healing", "healing"]);
});

test("a potion is drunk before anyone strikes", () => {
  const fight = duel({ hero: { potions: ["healing"] }, orc: { dexterity: 18 } });
  fight.harm(fight.hero, 29);
  only(fight, { hero: ["wait", { drink: "healing" }], orc: ["attack"] }, { hero: [4], orc: [10, 5] });
  expect([fight.hero.status, fight.hero.wounds]).toEqual(["fighting", 29]);
});

test("one who has become helpless since its order neither drinks nor stands down", () => {
  const fight = duel({ hero: { potions: ["healing"] } });
  fight.order(fight.hero, "wait", { drink: "healing" });
  fight.order(fight.orc, "stand-down");
  for (const fighter of [fight.hero, fight.orc]) fight.rule(fighter, "asleep");
  fight.play();
  expect([fight.hero.sheet.potions, fight.orc.status]).toEqual([["healing"], "fighting"]);
});

test("the log tells of a weapon dropped or taken up, but does not name it to the public", () => {
  const fight = duel({ hero: { weapons: ["mace", "club", "dagger"] } });
  only(fight, { hero: ["wait", { drop: "mace", draw: "dagger" }] });
  expect(told(fight, "Free actions")).toEqual({
    referee: ["hero drops the mace.", "hero takes up the dagger."],
    public: ["hero drops a weapon.", "hero takes up another weapon."],
  });
});

test.each(["mace", "fists"])("one who holds a mace takes nothing up to attack with %s", (weapon) => {
  const fight = duel({ hero: { weapons: ["mace"] } });
  only(fight, { hero: ["attack", { weapon }] }, { hero: [1] });
  expect(told(fight, "Free actions").referee).toEqual([]);
});

test("whoever drops its weapon has the next in hand, and a spare stays", () => {
  const fight = duel({ hero: { weapons: ["dagger", "mace", "dagger"] } });
  const held = () => {
    only(fight, { hero: ["wait", { drop: "dagger" }] });
    return stat(fight, fight.hero, "Attack");
  };
  expect([held(), held()]).toEqual(["dagger 1d6", "mace 1d6"]);
});
