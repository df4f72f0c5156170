import { expect, test } from "vitest";
import { duel, friend, only } from "./bench.ts";

const tagsOf = (fight, fighter) => fight.describe(fighter).tags;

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

test("the bleeding starts in the round after the fall", () => {
  const fight = duel({ hero: { hitPoints: 1 } });
  only(fight, { orc: ["attack"] }, { orc: [1, 19, 3] });
  expect(fight.hero.wounds).toBe(3);
  only(fight, {});
  expect(fight.hero.wounds).toBe(4);
});
