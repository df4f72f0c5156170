import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { BARE, duel, friend, only, stat } from "./bench.ts";

const punch = (fight, damage) => only(fight, { hero: ["punch"] }, { hero: [1, 10, damage] });
const tagsOf = (fight, figure) => fight.describe(figure).tags;

test("half of the running total of subdual damage is real, rounded down", () => {
  const fight = duel({ hero: BARE });
  for (const damage of [1, 1, 1]) punch(fight, damage);
  expect([fight.orc.wounds, stat(fight, fight.orc, "Damage that is not real")]).toEqual([3, "2"]);
  fight.rule(fight.orc, "shake-off");
  expect(fight.orc.wounds).toBe(1);
});

test("all subdual damage counts towards a knockout, which neither kills nor bleeds", () => {
  const fight = duel({ hero: { ...BARE, strength: 19 }, orc: { hitPoints: 2 } });
  only(fight, { hero: ["punch"] }, { hero: [1, 7, 2] });
  only(fight, {});
  only(fight, {});
  expect([fight.orc.status, fight.orc.wounds, tagsOf(fight, fight.orc)]).toEqual(["down", 9, ["knocked out"]]);
  fight.rule(fight.orc, "shake-off");
  expect([fight.orc.status, fight.orc.wounds]).toEqual(["fighting", 1]);
});

test("real damage on top of subdual damage knocks out, and kills once the real part is enough", () => {
  const fight = duel({ hero: BARE, orc: { hitPoints: 4 } });
  punch(fight, 2);
  fight.harm(fight.orc, 2);
  expect(fight.orc.status).toBe("down");
  fight.harm(fight.orc, 1);
  expect(fight.orc.status).toBe("dead");
});

test("a monster dies at 0", () => {
  const { orc, harm } = duel();
  harm(orc, 29);
  expect(orc.status).toBe("fighting");
  harm(orc, 1);
  expect(orc.status).toBe("dead");
});

test("a character falls unconscious at 0, and does not bleed there", () => {
  const { hero, harm, play } = duel();
  harm(hero, 30);
  play();
  expect([hero.status, hero.wounds]).toEqual(["down", 30]);
});

test("below 0 a character loses a point a round, and dies at minus its Constitution", () => {
  const fight = duel({ hero: { constitution: 4 } });
  fight.harm(fight.hero, 32);
  fight.play();
  expect([fight.hero.status, fight.hero.wounds, tagsOf(fight, fight.hero)]).toEqual(["down", 33, ["dying"]]);
  fight.play();
  expect(fight.hero.status).toBe("dead");
});

test("a friend can bind its wounds, until it is hurt again", () => {
  const fight = duel({ others: { medic: friend() } });
  fight.harm(fight.hero, 32);
  only(fight, { medic: ["bind"] }, { medic: [1] });
  expect(fight.hero.wounds).toBe(32);
  fight.harm(fight.hero, 1);
  only(fight, {});
  expect(fight.hero.wounds).toBe(34);
});

test("healing above 0 brings it round, but not one whom the referee has put down", () => {
  const { hero, orc, harm, mend } = duel();
  harm(hero, 32);
  mend(hero, 2);
  expect(hero.status).toBe("down");
  mend(hero, 1);
  orc.status = "down";
  mend(orc, 1);
  expect([hero.status, orc.status]).toEqual(["fighting", "down"]);
});

test("subdual damage and a shield's wear go on to the next fight, and a hold does not", () => {
  const fight = duel({ hero: BARE, orc: { shield: true } });
  only(fight, { hero: ["punch"], orc: ["interpose"] }, { hero: [1, 12, 2] });
  only(fight, { hero: ["wrestle"] }, { hero: [1, 14] });
  expect(adnd2e.carriedState(fight.orc)).toMatchObject({ subdual: 1, bruises: 1, shieldWear: 2, held: null });
});
