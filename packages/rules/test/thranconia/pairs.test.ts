import { describe, expect, test } from "vitest";
import { attackers, foe, friend, only } from "../d20/bench.ts";
import { armed, duel, expectRound } from "./bench.ts";

describe("the first round belongs to each pair", () => {
  test("a newcomer's first round is its own", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    fight.add({ late: foe({ weapons: ["flail"] }) });
    expectRound(fight, ["late", "hero", "orc"]);
  });

  test("one who attacks a second foe joins that one too", () => {
    const fight = armed("dagger", "mace", { others: { second: foe({ weapons: ["flail"] }) } });
    for (const target of ["orc", "second"]) only(fight, { hero: ["attack", { target }] }, { hero: [1] });
    only(fight, { hero: ["attack", { target: "second" }] }, { hero: [1, 1] });
    expect(attackers(fight)).toEqual(["hero", "hero"]);
  });

  test("one who is attacked by two foes is joined with both", () => {
    const fight = armed("dagger", "mace", { others: { second: foe({ weapons: ["flail"] }) } });
    only(fight, { orc: ["attack"], second: ["attack"] }, { orc: [1], second: [1] });
    only(fight, { hero: ["attack", { target: "second" }] }, { hero: [1, 1] });
    expect(attackers(fight)).toEqual(["hero", "hero"]);
  });

  test("two who have each been fighting another still have their own", () => {
    const fight = armed("dagger", "mace", { others: { ally: friend(), second: foe({ weapons: ["flail"] }) } });
    const joining = { hero: ["attack", { target: "orc" }], ally: ["attack", { target: "second" }] };
    only(fight, joining, { hero: [1], ally: [1] });
    only(fight, { hero: ["attack", { target: "second" }] }, { hero: [1] });
    expect(attackers(fight)).toEqual(["hero"]);
  });

  test("it starts anew when their contact was broken", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    only(fight, { hero: ["move", { to: { x: -15, y: 0 } }], orc: ["attack"] }, { orc: [1, /* free attack */ 1] });
    expectRound(fight, ["orc", "hero"]);
  });

  test("it starts anew when the referee has parted them", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    fight.rule(fight.orc, "place", { to: { x: 10, y: 0 } });
    expectRound(fight, ["orc", "hero"]);
  });

  test("it starts anew when one of them comes back into the fight", () => {
    const fight = armed("mace", "battle-axe");
    expectRound(fight, ["orc", "hero"]);
    only(fight, { orc: ["stand-down"] });
    only(fight, {});
    fight.orc.status = "fighting";
    expectRound(fight, ["orc", "hero"]);
  });

  test.each(["hero", "orc"])("it starts anew for both when the %s was hidden for a round", (hidden) => {
    const fight = armed("battle-axe", "dagger");
    expectRound(fight, ["hero", "orc"]);
    // The rules are never shown a hidden combatant.
    fight.board.fighters = fight.board.fighters.filter(({ id }) => id !== hidden);
    only(fight, {});
    fight.board.fighters = [fight.hero, fight.orc];
    expectRound(fight, ["hero", "orc"]);
    expectRound(fight, ["orc", "hero", "orc"]);
  });

  test("a shot does not join them", () => {
    const fight = duel({ hero: { weapons: ["mace", "sling"] }, orc: { weapons: ["battle-axe"], asleep: true } });
    only(fight, { hero: ["shoot"] }, { hero: [1] });
    expectRound(fight, ["orc", "hero"]);
  });
});
