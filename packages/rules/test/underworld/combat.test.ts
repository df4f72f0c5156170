import { describe, expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { attackers, conditionsOf, duelOf, feet, foe, friend, modifiersOf, only, stat } from "../d20/bench.ts";

// In each script, the first die of the hero and of the orc is its side's initiative.
const duel = duelOf(underworld);

describe("the round", () => {
  test("each side rolls 1d6, and the higher acts first", () => {
    const fight = duel({ hero: { hitPoints: 3 } });
    fight.play({ hero: [4, 1], orc: [3, 1] });
    expect(attackers(fight)).toEqual(["hero", "orc"]);
    fight.play({ hero: [3], orc: [4, 10, 3] });
    expect([attackers(fight), fight.hero.status]).toEqual([["orc"], "dead"]);
  });

  test("sides that tie act at once, so two may kill each other", () => {
    const { hero, orc, play } = duel({ hero: { hitPoints: 3 }, orc: { hitPoints: 3 } });
    play({ hero: [2, 10, 3], orc: [2, 10, 3] });
    expect([hero.status, orc.status]).toEqual(["dead", "dead"]);
  });

  test("in a tie the archer shoots, and the foe it fells still lands its charge", () => {
    const { hero, orc, play } = duel({ hero: { weapons: ["sling"] }, orc: { hitPoints: 3 }, distance: 20 });
    play({ hero: [2, 10, 3], orc: [2, 10, 4] });
    expect([hero.wounds, orc.status]).toEqual([4, "dead"]);
  });

  test("a caster whom a quicker foe reaches cannot cast, and keeps the spell", () => {
    const fight = duel({ hero: { class: "mage" }, distance: 20 });
    only(fight, { hero: ["cast-sleep"], orc: ["attack"] }, { hero: [1], orc: [6, 1] });
    expect([conditionsOf(fight.orc), stat(fight, fight.hero, "Spell slots")]).toEqual([[], "1"]);
  });

  test("a combatant moves up to twice its Movement in feet, and then attacks", () => {
    const fight = duel({ hero: { move: 9 }, distance: 46 });
    expect(() => fight.order(fight.hero, "move", { to: { x: 19, y: 0 } })).toThrow("the most allowed is 18 ft");
    only(fight, { hero: ["attack"] }, { hero: [6], orc: [1] });
    expect(feet(fight.hero, fight.orc)).toBe(28);
    only(fight, { hero: ["attack"] }, { hero: [6, 10, 2], orc: [1] });
    expect(fight.orc.wounds).toBe(2);
  });
});

describe("attacks", () => {
  test("each hit does 1d6 unless otherwise stated, whatever the weapon or Strength", () => {
    const fight = duel({
      hero: { strength: 18, weapons: ["two-handed-sword"] },
      orc: { attacks: [{ damage: "1d6+2" }] },
    });
    fight.play({ hero: [6, 10, 6], orc: [1, 10, 6] });
    expect(fight.rolls("Damage").map(({ dice, total }) => [dice.sides, total])).toEqual([
      [[6], 6],
      [[6], 8],
    ]);
  });

  test("a magic weapon adds to the roll, and magic armour subtracts from it", () => {
    const fight = duel({ hero: { weapons: ["sword+2"], magicArmor: 1 } });
    fight.play({ hero: [6, 8, 1], orc: [1, 10] });
    expect([fight.orc.wounds, fight.hero.wounds]).toEqual([1, 0]);
  });

  test("ranged attacks use the same tables, with no modifier for range or Dexterity", () => {
    for (const distance of [20, 150]) {
      const fight = duel({ hero: { weapons: ["short-bow"], dexterity: 18 }, orc: { armorClass: 5 }, distance });
      only(fight, { hero: ["shoot"] }, { hero: [6, 13], orc: [1] });
      expect(fight.rolls("Attack")).toMatchObject([{ needed: 14, modifiers: [], success: false }]);
    }
  });

  test("characters and creatures get just one attack against each other", () => {
    const fight = duel({ hero: { level: 8 }, orc: { hitDice: "4+1", attacks: [{ count: 3 }] } });
    fight.play({ hero: [6, 1], orc: [1, 1] });
    expect(fight.rolls("Attack").map(({ total }) => total)).toEqual([1, 1]);
  });

  test("a sleeping dragon is +2 to hit and cannot act in the first round of combat", () => {
    const fight = duel({ orc: { hitDice: "10", armorClass: 2, asleep: true }, distance: 50 });
    fight.play({ hero: [1], orc: [6] });
    fight.play({ hero: [6, 15, 4], orc: [1] });
    expect([attackers(fight), fight.orc.wounds]).toEqual([["hero"], 4]);
    fight.play({ hero: [6, 15], orc: [1, 1] });
    expect([attackers(fight), modifiersOf(fight.rolls("Attack")[0])]).toEqual([["hero", "orc"], {}]);
  });

  test("a troll regenerates from the third round", () => {
    const fight = duel({ others: { troll: { side: "foes", from: "troll", wounds: 10 } } });
    const wounds = [1, 2, 3].map(() => {
      only(fight, {}, { hero: [6], orc: [1] });
      return fight.troll.wounds;
    });
    expect(wounds).toEqual([10, 10, 7]);
  });

  test("silver arrows do half damage to a wraith", () => {
    const fight = duel({
      hero: { weapons: ["silver-short-bow"] },
      others: { wraith: { side: "foes", from: "wraith" } },
      distance: 50,
    });
    only(fight, { hero: ["shoot", { target: "wraith" }] }, { hero: [6, 16, 6], orc: [1] });
    expect(fight.wraith.wounds).toBe(3);
  });
});

describe("against Normal Humans", () => {
  const peasant = { class: null, normalHuman: true };

  test("a creature has one attack for each Hit Die, with its plus on the first roll", () => {
    const fight = duel({ hero: peasant, orc: { hitDice: "4+2" } });
    only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 1, 1, 1, 1] });
    expect(fight.rolls("Attack").map(({ total }) => total)).toEqual([3, 1, 1, 1]);
  });

  test("a minus is ignored, and less than a Hit Die still attacks once", () => {
    for (const hitDice of ["1-1", "1d3"]) {
      const fight = duel({ hero: peasant, orc: { hitDice } });
      only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 5] });
      expect(fight.rolls("Attack")[0].total).toBe(5);
    }
  });

  test("a spare attack turns only to another Normal Human", () => {
    const weak = { ...peasant, hitPoints: 1 };
    const fight = duel({ hero: weak, orc: { hitDice: "4" }, others: { knight: friend(), cook: friend(weak) } });
    only(fight, { orc: ["attack", { target: "hero" }] }, { hero: [1], orc: [6, 10, 1, 10, 1] });
    expect(fight.rolls("Attack").map(({ target }) => target.id)).toEqual(["hero", "cook"]);
  });

  test("a character still has one attack", () => {
    const fight = duel({
      hero: { level: 5 },
      orc: { normalHuman: true },
      others: { second: foe({ normalHuman: true }) },
    });
    only(fight, { hero: ["attack"] }, { hero: [6, 1], orc: [1] });
    expect(attackers(fight)).toEqual(["hero"]);
  });

  test("nobody with a class is a Normal Human", () => {
    expect(() => duel({ hero: { normalHuman: true } })).toThrow("normalHuman cannot go with a class");
  });
});

describe("level loss", () => {
  function drained(hero, drain = 1) {
    const fight = duel({ hero, orc: { attacks: [{ drain }] } });
    only(fight, { orc: ["attack"] }, { hero: [1], orc: [6, 10, 2] });
    return fight;
  }

  test.each([
    ["fighter", [2000, 4000, 8000, 16_000, 32_000, 64_000, 120_000, 240_000, 360_000]],
    ["cleric", [1500, 3000, 6000, 12_000, 25_000, 50_000, 100_000, 150_000]],
    ["mage", [2500, 5000, 10_000, 20_000, 35_000, 50_000, 75_000, 100_000, 200_000, 300_000, 400_000]],
  ])("a %s loses a level, and its experience falls to 1 below what that level needs", (name, needed) => {
    needed.forEach((experience, index) => {
      const { hero } = drained({ class: name, level: index + 2, experience: experience + 500 });
      expect(hero.sheet).toMatchObject({ level: index + 1, experience: experience - 1 });
    });
  });

  test("the hit points gained at that level go with it: as listed, or else an even share", () => {
    expect(drained({ level: 3, hitPoints: 14, hitPointsByLevel: [7, 1, 6] }).hero).toMatchObject({
      wounds: 2,
      sheet: { hitPoints: 8 },
    });
    expect(drained({ level: 3, hitPoints: 15 }).hero.sheet.hitPoints).toBe(10);
  });

  test("its attack row, saves and spells go with it", () => {
    const fight = drained({ class: "cleric", level: 5 });
    expect([stat(fight, fight.hero, "Spell slots"), stat(fight, fight.hero, "Saves")]).toEqual([
      "2 / 1",
      "poison 11, wands 12, stone 14, breath 16, spells 15",
    ]);
    only(fight, { hero: ["attack"] }, { hero: [6, 9], orc: [1] });
    expect(fight.rolls("Attack")[0].needed).toBe(10);
  });

  test("some creatures take several levels in one hit, each in turn", () => {
    const { hero } = drained({ level: 4, hitPoints: 20, hitPointsByLevel: [6, 5, 6, 3] }, 2);
    expect(hero.sheet).toMatchObject({ level: 2, experience: 3999, hitPoints: 11 });
  });

  test("in a tie, the victim strikes back at the level that it had", () => {
    const fight = duel({ hero: { class: null, attacks: [{ drain: 1 }] }, orc: { class: "fighter", level: 4 } });
    fight.play({ hero: [3, 10, 1], orc: [3, 8, 5] });
    expect([fight.hero.wounds, fight.orc.sheet.level]).toEqual([5, 3]);
  });

  test("whoever is reduced to level 0 dies", () => {
    expect(
      [drained({ level: 1 }), drained({ level: 2 }, 2), drained({ level: 1 }, 2), drained({ level: 2 })].map(
        ({ hero }) => hero.status,
      ),
    ).toEqual(["dead", "dead", "dead", "fighting"]);
  });

  test("a Normal Human dies of it, and a creature loses a Hit Die", () => {
    expect(drained({ class: null, normalHuman: true }).hero.status).toBe("dead");
    expect(drained({ class: null, hitDice: "3+1" }).hero.sheet).toMatchObject({ hitDice: "2+1", hitPoints: 20 });
  });
});
