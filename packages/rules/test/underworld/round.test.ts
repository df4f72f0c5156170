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

  test("a player's character throws for its side, where there is one", () => {
    const fight = duel({ others: { knight: { ...friend(), player: true } } });
    only(fight, {}, { knight: [6], orc: [1] });
    expect(fight.rolls("Initiative").map(({ by }) => by.id)).toEqual(["knight", "orc"]);
  });

  test("one who is cut down as it leaves a melee does not go on to attack", () => {
    const fight = duel({ hero: { hitPoints: 1 }, others: { far: foe() } });
    fight.rule(fight.far, "place", { to: { x: -20, y: 0 } });
    only(fight, { hero: ["attack", { target: "far" }] }, { hero: [6], orc: [1, /* free attack */ 10, 1] });
    expect([attackers(fight), fight.hero.status]).toEqual([["orc"], "dead"]);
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
    expect(stat(fight, fight.orc, "Attack")).toBe("attack 1d6");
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

  test("a crossbow shoots every round", () => {
    const fight = duel({ hero: { weapons: ["heavy-crossbow"] }, distance: 50 });
    only(fight, { hero: ["shoot"] }, { hero: [6, 1], orc: [1] });
    only(fight, { hero: ["shoot"] }, { hero: [6, 1], orc: [1] });
    expect(attackers(fight)).toEqual(["hero"]);
  });
});
