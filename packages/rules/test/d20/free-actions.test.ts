import { expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { attackers, duelOf, only, stat } from "./bench.ts";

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
