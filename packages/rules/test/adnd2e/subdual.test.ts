import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { BARE, duel, only, stat } from "./bench.ts";

const punch = (fight, damage) => only(fight, { hero: ["punch"] }, { hero: [1, 10, damage] });
const tagsOf = (fight, fighter) => fight.describe(fighter).tags;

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

test("subdual damage and a shield's wear go on to the next fight, and a hold does not", () => {
  const fight = duel({ hero: BARE, orc: { shield: true } });
  only(fight, { hero: ["punch"], orc: ["interpose"] }, { hero: [1, 12, 2] });
  only(fight, { hero: ["wrestle"] }, { hero: [1, 14] });
  expect(adnd2e.carriedState(fight.orc)).toMatchObject({ subdual: 1, bruises: 1, shieldWear: 2, held: null });
});

test("subdual damage never takes the last real hit point", () => {
  const fight = duel({ hero: BARE, orc: { hitPoints: 1 } });
  punch(fight, 2);
  expect(fight.orc.status).toBe("down");
});

test.each([
  ["is all healed", 1, (fight) => fight.mend(fight.orc, 1)],
  ["has worn off", 2, (fight) => fight.rule(fight.orc, "shake-off")],
])("the running total starts again once it %s", (_, damage, recover) => {
  const fight = duel({ hero: BARE });
  punch(fight, damage);
  recover(fight);
  punch(fight, 1);
  expect(stat(fight, fight.orc, "Damage that is not real")).toBe("1");
});
