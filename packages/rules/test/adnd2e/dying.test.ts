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

test("only a friend's wounds can be bound", () => {
  const { hero, orc, harm, actions } = duel({ orc: { class: "fighter" } });
  harm(orc, 32);
  expect(actions(hero).map(({ id }) => id)).not.toContain("bind");
});

test("a binding does not last for one who is healed and then felled again", () => {
  const fight = duel();
  fight.harm(fight.hero, 35);
  fight.rule(fight.hero, "bind");
  fight.mend(fight.hero, 10);
  fight.harm(fight.hero, 7);
  expect(tagsOf(fight, fight.hero)).toEqual(["dying"]);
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

test("healing does not bring round one who recovered and was then put down by the referee", () => {
  const { hero, harm, mend } = duel();
  harm(hero, 30);
  mend(hero, 1);
  hero.status = "down";
  mend(hero, 1);
  expect(hero.status).toBe("down");
});

test("the bleeding starts in the round after the fall", () => {
  const fight = duel({ hero: { hitPoints: 1 } });
  only(fight, { orc: ["attack"] }, { orc: [1, 19, 3] });
  expect(fight.hero.wounds).toBe(3);
  only(fight, {});
  expect(fight.hero.wounds).toBe(4);
});

test("a character who has died of something else is not brought back by a wound", () => {
  const { hero, harm } = duel();
  hero.status = "dead";
  harm(hero, 30);
  expect(hero.status).toBe("dead");
});
