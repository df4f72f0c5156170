import { describe, expect, test } from "vitest";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { arena } from "../support/arena.ts";
import { attackers, duelOf, feet, foe, friend, laidOut, modifiersOf, only } from "./bench.ts";

const duel = duelOf(holmes);

function armies(friends, foes, distance) {
  const lines = [...Array(friends).fill(friend()), ...Array(foes).fill(foe())];
  const fight = arena(holmes, Object.fromEntries(lines.map((line, index) => [`n${index}`, line])), { distance });
  const all = fight.board.fighters;
  const nearestFoe = (one) => Math.min(...all.filter(({ side }) => side !== one.side).map((other) => feet(one, other)));
  return { ...fight, all, nearestFoe };
}

function leastGap(fighters) {
  const points = fighters.map(({ state }) => state.at);
  return Math.min(...points.flatMap((a, index) => points.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y))));
}

describe("arrival", () => {
  test.each([
    [1, 1],
    [1, 8],
    [8, 1],
    [3, 5],
    [4, 4],
    [6, 12],
    [30, 30],
  ])("at distance 5, %i against %i are all in contact", (friends, foes) => {
    const { all, nearestFoe } = armies(friends, foes, 5);
    expect(Math.max(...all.map(nearestFoe))).toBe(5);
    expect(leastGap(all)).toBeGreaterThan(2);
  });

  test("at distance 5, anyone in a small fight can strike any foe", () => {
    const { all } = armies(4, 4, 5);
    expect(Math.max(...all.slice(0, 4).flatMap((a) => all.slice(4).map((b) => feet(a, b))))).toBeLessThanOrEqual(10);
  });

  test("even a crush does not put two on one point", () => {
    expect(leastGap(armies(1, 60, 5).all)).toBeGreaterThan(0);
  });

  test("the sides start `distance` apart, in ranks", () => {
    const { all, nearestFoe } = armies(5, 45, 60);
    expect(Math.min(...all.map(nearestFoe))).toBe(60);
    expect(leastGap(all)).toBe(5);
  });

  test("reinforcements and a third side come in at the same distance, clear of everyone", () => {
    const fight = duel({ distance: 30 });
    const { more, wolf } = fight.add({ more: foe(), wolf: { ...foe(), side: "wolves" } });
    expect(feet(more, fight.hero)).toBeGreaterThanOrEqual(30);
    expect(Math.min(feet(wolf, fight.hero), feet(wolf, fight.orc))).toBeGreaterThanOrEqual(30);
    expect(leastGap(fight.board.fighters)).toBeGreaterThanOrEqual(5);
  });

  test("the first side lines up in the west and the second in the east, the lowest lots facing each other", () => {
    const points = armies(2, 2, 30).all.map(({ state: { at } }) => [at.x, at.y]);
    expect(points.map(([x]) => x)).toEqual([0, 0, 30, 30]);
    expect(points.map(([, y]) => y)).toEqual([-2.5, 2.5, -2.5, 2.5]);
  });

  test("a rank is twenty wide, and the rest stand behind it", () => {
    const depths = armies(21, 21, 30).all.map(({ state }) => Math.round(state.at.x));
    expect(depths).toEqual([...Array(20).fill(0), -5, ...Array(20).fill(30), 35]);
  });

  test("reinforcements come from their own side's quarter, that far from the nearest foe still fighting", () => {
    const fight = duel({ distance: 30, others: { ally: friend(), dead: friend() } });
    laidOut(fight, { hero: [100, 100], ally: [106, 108], dead: [0, 200], orc: [160, 180] }).harm(fight.dead, 30);
    expect(fight.add({ more: foe() }).more.state.at).toEqual({ x: 124, y: 132 });
  });

  test.each([3, 4, 7])("%i sides start on a ring, each `distance` from its two neighbours", (count) => {
    const lines = Array.from({ length: count * 4 }, (_, index) => [
      `n${index}`,
      { ...foe(), side: `s${index % count}` },
    ]);
    const all = arena(holmes, Object.fromEntries(lines), { distance: 30 }).board.fighters;
    const ofSide = (index) => all.filter(({ side }) => side === `s${index % count}`);
    const gapAfter = (index) => Math.min(...ofSide(index).flatMap((a) => ofSide(index + 1).map((b) => feet(a, b))));
    expect(Array.from({ length: count }, (_, index) => gapAfter(index))).toEqual(Array(count).fill(30));
  });

  test("a third side and a fourth that come later take opposite flanks", () => {
    const { wolf, rat } = duel({ distance: 30 }).add({
      wolf: { ...foe(), side: "wolves" },
      rat: { ...foe(), side: "rats" },
    });
    expect([wolf.state.at.x, wolf.state.at.y + rat.state.at.y, feet(wolf, rat)]).toEqual([15, 0, 60]);
  });

  test("reinforcements that come one by one each find a free place", () => {
    const fight = duel({ distance: 30 });
    for (let count = 0; count < 8; count++) fight.add({ [`n${count}`]: foe() });
    expect(leastGap(fight.board.fighters)).toBe(5);
  });

  test("with no foe on the field, a newcomer stands by its friends", () => {
    const fight = laidOut(duel(), { hero: [70, 70] });
    fight.harm(fight.orc, 30);
    expect(feet(fight.add({ ally: friend() }).ally, fight.hero)).toBe(5);
  });

  test("a crowd that closes on one foe spreads round it", () => {
    const { all, play, nearestFoe } = armies(1, 6, 25);
    play();
    expect(Math.max(...all.map(nearestFoe))).toBe(5);
    expect(leastGap(all)).toBeGreaterThan(2);
  });
});

describe("movement", () => {
  test("a move too far is refused with the reason, and the earlier order stands", () => {
    const { hero, orc, order, play } = duel({ distance: 100 });
    order(hero, "move", { to: { x: 0, y: 30 } });
    order(orc, "wait");
    expect(() => order(hero, "move", { to: { x: 0, y: 31 } })).toThrow("31 ft away, and the most allowed is 30 ft");
    play();
    expect(hero.state.at).toEqual({ x: 0, y: 30 });
  });

  test("one may go to anyone without a map", () => {
    const fight = duel({ distance: 20, others: { ally: friend() } });
    fight.rule(fight.ally, "place", { to: { x: -25, y: 0 } });
    only(fight, { hero: ["approach", { target: "ally" }] });
    expect(feet(fight.hero, fight.ally)).toBe(5);
  });

  test("an attack and a move go together", () => {
    const fight = duel({ distance: 60, hero: { weapons: ["sling"] } });
    only(fight, { hero: ["shoot", { to: { x: -30, y: 0 } }] }, { hero: [1] });
    expect([attackers(fight), feet(fight.hero, fight.orc)]).toEqual([["hero"], 90]);
  });

  test("one who holds its ground stays put, and strikes whoever comes in reach", () => {
    const fight = duel({ distance: 20 });
    only(fight, { hero: ["hold"], orc: ["attack"] });
    only(fight, { hero: ["hold"] }, { hero: [1] });
    expect([fight.hero.state.at, attackers(fight)]).toEqual([{ x: 0, y: 0 }, ["hero"]]);
  });

  test("the referee can put anyone anywhere, or beside anyone", () => {
    const { hero, orc, rule, describe } = duel();
    rule(orc, "place", { to: { x: 500, y: -40 } });
    expect(describe(orc).at).toEqual({ x: 500, y: -40 });
    rule(hero, "place-beside", { target: "orc" });
    expect(feet(hero, orc)).toBe(5);
  });

  test("a mount moves with its rider, at its own pace, and flees with it", () => {
    const rider = { ...friend(), mount: { sheet: { move: 45, dexterity: 3 } } };
    const fight = arena(holmes, { rider, orc: foe() }, { distance: 100 });
    expect(fight.actions(fight.riderMount).map(({ id }) => id)).toEqual(["attack", "hold", "wait"]);
    only(fight, { rider: ["attack"], riderMount: ["attack"] });
    expect([feet(fight.rider, fight.orc), feet(fight.riderMount, fight.orc)]).toEqual([55, 55]);
    only(fight, { rider: ["flee"] });
    expect([fight.rider.status, fight.riderMount.status]).toEqual(["fled", "fled"]);
  });

  test("a rider on a helpless mount cannot move, and the mount stands down with its rider", () => {
    const rider = { ...friend(), mount: { sheet: { dexterity: 3, asleep: true } } };
    const fight = arena(holmes, { rider, orc: foe() });
    expect(() => fight.order(fight.rider, "flee")).toThrow("It cannot move.");
    only(fight, { rider: ["stand-down"] });
    expect(fight.riderMount.status).toBe("yielded");
  });

  test("one in contact with a foe strikes another within 10 ft from where it stands", () => {
    const fight = duel({ others: { second: foe() } });
    const from = { ...fight.hero.state.at };
    fight.rule(fight.second, "place", { to: { x: from.x - 10, y: from.y } });
    only(fight, { hero: ["attack", { target: "second" }] }, { hero: [1] });
    expect(fight.hero.state.at).toEqual(from);
  });
});

describe("leaving the fight", () => {
  test("fleeing melee gives each foe in contact a free attack at +2, against which a shield does not count", () => {
    const fight = duel({
      hero: { armor: "chain", shield: true, magicShield: 1 },
      others: { second: foe(), far: foe() },
    });
    fight.rule(fight.far, "place", { to: { x: -6, y: 0 } });
    only(fight, { hero: ["flee"] }, { orc: [12, 3], second: [11] });
    expect(fight.rolls("Attack").map((roll) => [roll.needed, modifiersOf(roll)])).toEqual(
      Array(2).fill([14, { "leaving melee": 2 }]),
    );
    expect([fight.hero.status, fight.hero.wounds]).toEqual(["fled", 3]);
  });

  test("whoever is cut down by a free attack does not get away", () => {
    const fight = duel({ hero: { hitPoints: 2 }, others: { second: foe() } });
    only(fight, { hero: ["flee"] }, { orc: [12, 3] });
    expect(fight.hero.status).toBe("dead");
  });

  test("moving out of melee range is fleeing melee, and shifting within it is not", () => {
    const fight = duel();
    only(fight, { hero: ["move", { to: { x: 5, y: 5 } }] });
    only(fight, { hero: ["move", { to: { x: 5, y: 11 } }] }, { orc: [1] });
    expect([attackers(fight), fight.hero.status]).toEqual([["orc"], "fighting"]);
  });

  test("anyone may stand down, and is not attacked", () => {
    const { orc, order, play } = duel();
    order(orc, "stand-down");
    play();
    expect(orc.status).toBe("yielded");
  });

  test("a helpless foe has no free attack", () => {
    const fight = duel({ orc: { asleep: true } });
    only(fight, { hero: ["flee"] });
    expect([attackers(fight), fight.hero.status]).toEqual([[], "fled"]);
  });
});

describe("standing orders", () => {
  test("close with the nearest foe", () => {
    const fight = duel({ distance: 30, others: { near: foe() } });
    fight.rule(fight.near, "place", { to: { x: -20, y: 0 } });
    expect(fight.standing(fight.hero)).toMatchObject({ action: "attack", args: { target: "near" } });
  });

  test("shoot when they can, and draw a sword when they cannot", () => {
    const orderAt = (distance, more = {}) => {
      const fight = duel({ distance, hero: { weapons: ["dagger", "short-bow"], ...more } });
      const { action, args } = fight.standing(fight.hero);
      return `${action} ${args.weapon}`;
    };
    expect([10, 11, 150, 151].map((distance) => orderAt(distance))).toEqual([
      "attack dagger",
      "shoot short-bow",
      "shoot short-bow",
      "attack dagger",
    ]);
    expect(orderAt(50, { ammunition: 0 })).toBe("attack dagger");
  });

  test("wait when no foe is left", () => {
    const { hero, orc, harm, standing } = duel();
    harm(orc, 30);
    expect(standing(hero).action).toBe("wait");
  });

  test("pass over a helpless foe for one who is a little further off", () => {
    const fight = duel({ distance: 30, others: { sleeper: foe({ asleep: true }) } });
    fight.rule(fight.sleeper, "place", { to: { x: -25, y: 0 } });
    expect(fight.standing(fight.hero).args.target).toBe("orc");
  });

  test("keep to the foe in contact that they are fighting, though another is nearer", () => {
    const fight = duel({ others: { second: foe() } });
    only(fight, { hero: ["attack", { target: "orc" }] }, { hero: [1] });
    fight.rule(fight.second, "place", { to: { x: fight.hero.state.at.x - 3, y: fight.hero.state.at.y } });
    expect(fight.standing(fight.hero).args.target).toBe("orc");
  });

  test.each([
    ["is no longer in contact", (fight) => laidOut(fight, { orc: [6, 0] })],
    ["is helpless", (fight) => fight.rule(fight.orc, "asleep")],
    ["has fallen", (fight) => fight.harm(fight.orc, 30)],
  ])("take the nearest foe once the one that they were fighting %s", (_, change) => {
    const fight = laidOut(duel({ others: { second: foe() } }), { hero: [0, 0], orc: [5, 0], second: [-5, 0] });
    only(fight, { hero: ["attack", { target: "orc" }] }, { hero: [1] });
    change(fight);
    expect(fight.standing(fight.hero).args.target).toBe("second");
  });

  test("go for a helpless foe who is more than 10 ft nearer than any other", () => {
    const fight = duel({ distance: 30, others: { sleeper: foe({ asleep: true }) } });
    expect(laidOut(fight, { sleeper: [-19, 0] }).standing(fight.hero).args.target).toBe("sleeper");
  });

  test("never throw a melee weapon, nor take a two-handed one over a shield", () => {
    const orderOf = (hero, distance) => {
      const fight = duel({ hero, distance });
      return fight.standing(fight.hero);
    };
    expect(orderOf({ weapons: ["dagger"] }, 20).action).toBe("attack");
    const archer = { shield: true, weapons: ["sling", "mace", "halberd"] };
    expect(orderOf(archer, 5)).toMatchObject({ action: "attack", args: { weapon: "mace" } });
  });
});
