import { describe, expect, test } from "vitest";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { attackers, conditionsOf, duelOf, feet, foe, friend, modifiersOf, only, stat, told } from "../d20/bench.ts";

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
    const fight = duel({ hero: { hitPoints: 3 }, orc: { hitPoints: 3 } });
    const { hero, orc, play } = fight;
    play({ hero: [2, 10, 3], orc: [2, 10, 3] });
    expect([hero.status, orc.status]).toEqual(["dead", "dead"]);
    expect(told(fight, "Initiative").public).toEqual(["The sides tie, and act at once."]);
  });

  test("in a tie the archer shoots, and the foe it fells still lands its charge", () => {
    const { hero, orc, play } = duel({ hero: { weapons: ["sling"] }, orc: { hitPoints: 3 }, distance: 20 });
    play({ hero: [2, 10, 3], orc: [2, 10, 4] });
    expect([hero.wounds, orc.status]).toEqual([4, "dead"]);
  });

  test("in a tie, an archer who moves first is caught by the charge", () => {
    const fight = duel({ hero: { weapons: ["sling"] }, distance: 20 });
    only(fight, { hero: ["shoot", { to: { x: 0, y: 2 } }], orc: ["attack"] }, { hero: [2], orc: [2, 1] });
    expect([attackers(fight), fight.hero.state.at]).toEqual([["orc"], { x: 0, y: 2 }]);
  });

  test("one who fell to a quicker side has no part in a later tie", () => {
    const fight = duel({ orc: { hitPoints: 1 }, others: { wolf: { ...foe(), side: "beasts" } } });
    only(fight, { hero: ["attack", { target: "orc" }], orc: ["attack"] }, { hero: [6, 10, 1], orc: [2], wolf: [2] });
    expect(attackers(fight)).toEqual(["hero"]);
  });

  test("a caster on the quicker side casts before the foe can close", () => {
    const fight = duel({ hero: { class: "mage" }, distance: 20 });
    only(fight, { hero: ["cast-magic-missile"], orc: ["attack"] }, { hero: [6, 10, 3], orc: [1, 1] });
    expect([attackers(fight), fight.orc.wounds]).toEqual([["hero", "orc"], 4]);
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

  test("the first of the players' characters who is still fighting throws", () => {
    const player = { ...friend(), player: true };
    const fight = duel({ others: { fallen: player, knight: player, squire: player } });
    fight.harm(fight.fallen, 30);
    only(fight, {}, { knight: [6], orc: [1] });
    expect(fight.rolls("Initiative").map(({ by }) => by.id)).toEqual(["knight", "orc"]);
  });

  test("a side that is left alone acts with no roll", () => {
    const fight = duel();
    fight.harm(fight.orc, 30);
    only(fight, { hero: ["move", { to: { x: -10, y: 0 } }] });
    expect([fight.rolls("Initiative"), feet(fight.hero, fight.orc)]).toEqual([[], 15]);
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

  test("a dragon is evil, so Protection from Evil makes it -1 to hit", () => {
    const fight = duel({
      hero: { class: "mage" },
      others: { dragon: { side: "foes", from: "red-dragon" } },
      distance: 15,
    });
    const orders = { hero: ["cast-protection-from-evil"], dragon: ["attack"] };
    only(fight, orders, { hero: [6], orc: [1], dragon: [2] });
    expect(fight.rolls("Attack")).toMatchObject([{ total: 1, success: false }]);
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
