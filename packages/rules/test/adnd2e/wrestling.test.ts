import { expect, test } from "vitest";
import {
  attackers,
  BARE,
  bonuses,
  duel,
  foe,
  friend,
  needed,
  notes,
  only,
  refusal,
  SWORD,
  stat,
  wordsOf,
} from "./bench.ts";

const STRUGGLE = { hero: ["restrain"], orc: ["break-free"] };
const HOLD = { to: "orc", kind: "hold" };
const isHeld = (fight) => fight.describe(fight.orc).tags.includes("in a hold");

/** The hero has just taken hold of the orc, for 1 point. */
function holding({ hero = {}, ...rest } = {}) {
  const fight = duel({ hero: { ...BARE, ...hero }, ...rest });
  only(fight, { hero: ["wrestle", { target: "orc" }] }, { hero: [1, 19] });
  return fight;
}

test("wrestling is against AC 10 with Dexterity and magic, but no armour or shield", () => {
  const fight = duel({ orc: { armor: "plate-mail", shield: "tower", dexterity: 16, magicArmor: 1 } });
  only(fight, { hero: ["wrestle"] }, { hero: [1, 2] });
  expect([needed(fight), bonuses(fight)]).toEqual([12, { "magic armour": -1 }]);
});

test("a wrestling hit does 1 point and Strength, in subdual damage", () => {
  const fight = duel({ hero: { strength: 16 } });
  only(fight, { hero: ["wrestle"] }, { hero: [1, 10] });
  expect([fight.orc.wounds, stat(fight, fight.orc, "Damage that is not real")]).toEqual([2, "1"]);
});

test("a hit by 4 or more is a hold, and the one held loses its attack", () => {
  const fight = duel({ hero: { tactics: ["wrestle"] } });
  fight.play({ hero: [1, 13], orc: [2, 1] });
  expect(isHeld(fight)).toBe(false);
  fight.play({ hero: [1, 14], orc: [2] });
  expect([isHeld(fight), fight.describe(fight.hero).links]).toEqual([true, [HOLD]]);
});

test("a hold does its damage each round without a roll, if the holder wishes", () => {
  const fight = holding();
  only(fight, { hero: ["squeeze"] }, { hero: [1] });
  only(fight, { hero: ["restrain"] });
  expect([fight.orc.wounds, isHeld(fight)]).toEqual([2, true]);
});

test.each([
  [10, 9, false],
  [1, 11, false],
  [9, 9, true],
  [8, 9, true],
  [11, 1, true],
  [11, 12, true],
])("to break a hold, the higher roll at or under Strength wins: %i against %i, held %s", (orc, hero, held) => {
  const fight = holding();
  only(fight, STRUGGLE, { orc: [1, orc], hero: [hero] });
  expect(isHeld(fight)).toBe(held);
});

test("breaking a hold is 1 harder with every further round in it", () => {
  const fight = holding();
  const scores = [1, 2, 3].map(() => {
    only(fight, STRUGGLE, { orc: [1, 20], hero: [1] });
    return needed(fight, "Wrestling");
  });
  expect(scores).toEqual([10, 9, 8]);
});

test("a hold broken before the holder's count does no damage", () => {
  const fight = holding({ orc: SWORD });
  fight.play({ orc: [1, 10], hero: [2, 1] });
  expect([fight.orc.wounds, isHeld(fight)]).toEqual([1, false]);
});

test("natural weapons can be used on the holder instead, after a Dexterity roll", () => {
  const fight = holding();
  fight.order(fight.orc, "maul");
  fight.play({ orc: [1, /* Dexterity 9 */ 10], hero: [2] });
  expect(attackers(fight)).toEqual([]);
  fight.order(fight.orc, "maul");
  fight.play({ orc: [1, 9, /* attack */ 9, 4], hero: [2] });
  expect([fight.hero.wounds, isHeld(fight)]).toEqual([4, true]);
});

test("the one held can do nothing else", () => {
  const fight = holding({ orc: { ...SWORD, shield: true } });
  for (const action of ["attack", "parry", "interpose", "move", "flee"]) {
    expect(refusal(fight, fight.orc, action)).toMatch(/in a hold can only/);
  }
  expect(refusal(fight, fight.orc, "maul")).toMatch(/Only natural weapons/);
});

test("a holder is fighting unarmed, and neither it nor its captive has a parry", () => {
  const fight = holding({ others: { other: foe(SWORD) } });
  only(fight, { hero: ["restrain"], other: ["attack"] }, { other: [1, 1] });
  expect([bonuses(fight), fight.asked]).toEqual([{ "armed against unarmed": 2 }, []]);
});

test("any other order lets go", () => {
  const fight = holding();
  only(fight, {});
  expect(isHeld(fight)).toBe(false);
});

test("a hold ends when the holder falls, is moved off, is removed, changes sides, or the referee says so", () => {
  const endings = [
    (fight) => fight.harm(fight.hero, 30),
    (fight) => fight.rule(fight.hero, "place", { to: { x: -50, y: 0 } }),
    (fight) => fight.board.fighters.shift(),
    (fight) => Object.assign(fight.hero, { side: "foes" }),
    (fight) => fight.rule(fight.orc, "free"),
  ];
  for (const end of endings) {
    const fight = holding();
    end(fight);
    expect([isHeld(fight), fight.describe(fight.hero).links]).toEqual([false, expect.not.arrayContaining([HOLD])]);
  }
});

test("two who take hold on the same count do not hold each other", () => {
  const fight = duel();
  only(fight, { hero: ["wrestle"], orc: ["wrestle"] }, { hero: [1, 19], orc: [1, 19] });
  expect([fight.hero.wounds, fight.describe(fight.hero).tags, isHeld(fight)]).toEqual([1, [], true]);
});

test("natural weapons need no Dexterity roll once the holder has let go", () => {
  const fight = holding();
  only(fight, { orc: ["maul"] }, { orc: [1, /* attack */ 19, 4] });
  expect([fight.rolls("Wrestling"), fight.hero.wounds]).toEqual([[], 4]);
});

test("a struggle succeeds without a roll once the holder has let go, and still takes the round", () => {
  const fight = holding({ orc: SWORD });
  only(fight, { orc: ["break-free"] }, { orc: [1] });
  expect([isHeld(fight), fight.rolls("Wrestling"), attackers(fight)]).toEqual([false, [], []]);
});

test.each([
  [{ strength: 15 }, { strength: 12 }, [12, 15]],
  [{ size: "large" }, { size: "large" }, [18, 10]],
])("each rolls against its own Strength, or else a creature against its size's: %j and %j", (hero, orc, scores) => {
  const fight = holding({ hero, orc });
  only(fight, STRUGGLE, { orc: [1, 1], hero: [1] });
  expect(fight.rolls("Wrestling").map((roll) => roll.needed)).toEqual(scores);
});

test("taking a hold ends the holder's attacks for the round", () => {
  const fight = holding({ hero: { level: 13 } });
  expect([attackers(fight), notes(fight).at(-1)]).toEqual([["hero"], "hero has orc in a hold."]);
});

test("a holder who is itself taken in a hold lets go", () => {
  const fight = holding({ others: { other: foe() } });
  only(fight, { hero: ["restrain"], other: ["wrestle"] }, { other: [1, 19] });
  expect([fight.describe(fight.hero).tags, isHeld(fight)]).toEqual([["in a hold"], false]);
});

test.each(["hero", "orc"])("a hold does not come back when the %s falls and is healed", (id) => {
  const fight = holding({ orc: { class: "fighter" } });
  fight.harm(fight[id], 30);
  fight.mend(fight[id], 10);
  expect([fight[id].status, isHeld(fight)]).toEqual(["fighting", false]);
});

test("a hold does not come back when a holder who was helpless wakes", () => {
  const fight = holding();
  fight.rule(fight.hero, "asleep");
  only(fight, {});
  fight.rule(fight.hero, "wake");
  expect(isHeld(fight)).toBe(false);
});

test("a holder has no free attack on one who flees", () => {
  const fight = holding({ others: { other: foe() } });
  only(fight, { hero: ["restrain"], other: ["flee"] }, { other: [1] });
  expect([attackers(fight), fight.other.status]).toEqual([[], "fled"]);
});

test("one who is held cannot interpose a shield", () => {
  const fight = holding({ orc: { shield: true, tactics: ["interpose"] }, others: { ally: friend() } });
  only(fight, { hero: ["restrain"], ally: ["attack"] }, { ally: [1, 19, 3] });
  expect(fight.orc.wounds).toBe(1 + 3);
});

test("one who is held cannot parry", () => {
  const fight = holding({ orc: { ...SWORD, tactics: ["parry"] }, others: { ally: friend() } });
  only(fight, { ...STRUGGLE, ally: ["attack"] }, { ally: [1, 1], orc: [2, 20], hero: [1] });
  expect(bonuses(fight)).toEqual({});
});

test("a wrestler who is felled on the same count takes no hold", () => {
  const fight = duel({ hero: BARE, orc: { hitPoints: 1 } });
  only(fight, { hero: ["punch"], orc: ["wrestle"] }, { hero: [1, 10, 1], orc: [1, 19] });
  expect(notes(fight)).not.toContain("orc has hero in a hold.");
  expect([fight.orc.status, fight.hero.wounds]).toEqual(["down", 1]);
});

test("the prompt and the roll name the penalty for a long hold, once there is one", () => {
  const fight = holding();
  const words = [1, 2].map(() => {
    const { detail } = fight.actions(fight.orc).find(({ id }) => id === "break-free");
    only(fight, STRUGGLE, { orc: [1, 20], hero: [1] });
    return [detail, wordsOf(fight.rolls("Wrestling")[0].purpose)];
  });
  expect(words).toEqual([
    ["Strength against Strength", "to break free"],
    ["Strength against Strength, at -1", "to break free, at -1 Strength for the rounds held"],
  ]);
});

test("with no order, one who is held tries to break free, natural weapons or not", () => {
  const fight = holding();
  expect(fight.standing(fight.orc).action).toBe("break-free");
});

test.each([
  ["small", "medium", true],
  ["small", "large", false],
  ["small", "gargantuan", false],
  ["medium", "large", true],
  ["medium", "huge", false],
  ["huge", "tiny", true],
])("nobody holds a foe two sizes larger: %s on %s, held %s", (own, size, held) => {
  const fight = holding({ hero: { size: own }, orc: { size } });
  expect([isHeld(fight), notes(fight).includes("orc is too large for hero to hold.")]).toEqual([held, !held]);
});

test("a hold ends when the one held grows too large for it", () => {
  const fight = holding();
  fight.orc.sheet = { ...fight.orc.sheet, size: "huge" };
  expect(isHeld(fight)).toBe(false);
});
