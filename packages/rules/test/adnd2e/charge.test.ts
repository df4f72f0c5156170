import { expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { arena } from "../support/arena.ts";
import {
  attackers,
  bonuses,
  conditionsOf,
  duel,
  feet,
  foe,
  modifiersOf,
  needed,
  notes,
  only,
  place,
  refusal,
} from "./bench.ts";

const CHARGE = { knight: ["charge"] };
const PIKE = { weapons: ["pike"] };

function rider(horse = "heavy-warhorse", sheet = {}) {
  return {
    side: "party",
    sheet: { class: "fighter", weapons: ["light-lance"], ...sheet },
    mount: { from: horse, hp: 30 },
  };
}

/** A knight 30 ft from an orc. The horse has Morale 14, and the orc Wisdom 10. */
function field(lines = {}, distance = 30) {
  return arena(adnd2e, { knight: rider(), orc: foe(), ...lines }, { distance });
}

test("when both pass, the charge lands, at +2 and with a lance doing double", () => {
  const fight = field();
  only(fight, CHARGE, { knight: [1, 6, 3, 4], knightMount: [14], orc: [10] });
  expect([bonuses(fight), fight.orc.wounds]).toEqual([{ charge: 2, height: 2 }, 9]);
  expect([feet(fight.knight, fight.orc), conditionsOf(fight.orc)]).toEqual([5, []]);
});

test("when both pass, a set weapon strikes first, for double", () => {
  const fight = field({ orc: foe(PIKE) });
  only(fight, { ...CHARGE, orc: ["set"] }, { knight: [1, 1], knightMount: [10], orc: [10, 12, /* hit */ 11, 12, 11] });
  expect([attackers(fight), fight.knightMount.wounds]).toEqual([["orc", "knight"], 23]);
});

test("a charge whose horse dies on the pikes does not land, and its rider falls", () => {
  const fight = field({ orc: foe(PIKE) });
  fight.harm(fight.knightMount, 20);
  only(fight, { ...CHARGE, orc: ["set"] }, { knight: [1], knightMount: [1], orc: [1, 1, /* hit */ 19, 5, 5] });
  expect([fight.knightMount.status, conditionsOf(fight.knight)]).toEqual(["dead", ["prone"]]);
});

test("when only the mount passes, the charge lands unanswered, with an overbear", () => {
  const fight = field({ orc: foe(PIKE) });
  only(fight, { ...CHARGE, orc: ["set"] }, { knight: [1, 1], knightMount: [10, /* overbear */ 7], orc: [1, 13] });
  expect([attackers(fight), fight.asked, conditionsOf(fight.orc)]).toEqual([["knight", "knightMount"], [], ["prone"]]);
  expect(bonuses(fight)).toEqual({ charge: 2, height: 2 });
  expect(notes(fight)).toContain("Those who wavered lose the round: orc.");
});

test("when only the mount passes, the defenders who are left standing break, by a full move", () => {
  const fight = field();
  only(fight, { ...CHARGE, orc: ["attack"] }, { knight: [1, 1], knightMount: [14, /* overbear */ 1], orc: [1, 11] });
  expect(fight.orc.state.at.x).toBe(60);
});

test.each([
  ["when only the defenders pass, the mount balks", 10, 30],
  ["when both fail, the mount balks and the defenders fall back 10 ft", 11, 40],
])("%s", (_, roll, gap) => {
  const fight = field();
  only(fight, CHARGE, { knight: [1], knightMount: [15], orc: [roll] });
  expect([attackers(fight), feet(fight.knight, fight.orc)]).toEqual([[], gap]);
  expect(notes(fight)).toContain("knightMount balks, and knight loses the round.");
});

test.each([
  ["draft-horse", 6],
  ["riding-horse", 9],
  ["light-warhorse", 14],
])("a %s has Morale %i", (horse, morale) => {
  const fight = field({ knight: rider(horse) });
  only(fight, CHARGE, { knight: [1], knightMount: [20], orc: [1] });
  expect(needed(fight, "Morale")).toBe(morale);
});

test("set weapons are 4 against the mount and 2 for the defenders, and ranks are 2 more", () => {
  const fight = field({ orc: foe(PIKE), second: foe({ rank: 2 }) });
  only(fight, { ...CHARGE, orc: ["set"] }, { knight: [1], knightMount: [11], orc: [1, 14] });
  expect(fight.rolls("Morale").map((roll) => [modifiersOf(roll), roll.success])).toEqual([
    [{ "set weapons": 4 }, false],
    [{ "set weapons": -2, "in ranks": -2 }, true],
  ]);
});

test("one roll, on the leader's Wisdom, is for all the defenders", () => {
  const fight = field({ second: foe({ hitDice: "3" }), chief: foe({ leader: true, wisdom: 15 }) });
  only(fight, CHARGE, { knight: [1], knightMount: [20], chief: [16] });
  expect(fight.rolls("Morale")[1].needed).toBe(15);
  expect([fight.orc, fight.second, fight.chief].map(({ state }) => state.at.x)).toEqual([40, 40, 40]);
});

test("a player's character never rolls to defend, and stands when those around it waver", () => {
  const alone = field({ orc: { ...foe(), player: true } });
  only(alone, CHARGE, { knight: [1, 1], knightMount: [1] });
  expect(alone.rolls("Morale")).toHaveLength(1);
  expect(notes(alone)).toContain("Players' characters stand without a roll: orc.");

  const led = field({ orc: { ...foe(), player: true }, second: foe() });
  only(led, CHARGE, { knight: [1], knightMount: [20], second: [20] });
  expect([led.orc.state.at.x, led.second.state.at.x]).toEqual([30, 40]);
});

test("a player's mount does roll", () => {
  const fight = field({ knight: { ...rider(), player: true } });
  only(fight, CHARGE, { knight: [1], knightMount: [15], orc: [1] });
  expect(attackers(fight)).toEqual([]);
});

test("once a rank passes, those following need no roll", () => {
  const orders = { ...CHARGE, squire: ["charge"] };
  const led = field({ squire: rider("riding-horse", { rank: 2 }) });
  only(led, orders, { knight: [1, 1], squire: [1, 1], knightMount: [14], orc: [1] });
  expect(attackers(led)).toEqual(["knight", "squire"]);
  expect(notes(led)).toContain("The next rank follows, and needs no roll: squire.");

  const unled = field({ squire: rider("riding-horse", { rank: 2 }) });
  only(unled, orders, { knight: [1], squire: [1], knightMount: [15], squireMount: [10], orc: [1] });
  expect(attackers(unled)).toEqual([]);
});

test("a following mount tramples a defender who is already down, for 2d6", () => {
  const fight = field({ squire: rider("riding-horse", { rank: 2 }) });
  const script = { knight: [1, 1], squire: [1, 1], knightMount: [1, 19], squireMount: [3, 4, 5], orc: [20] };
  only(fight, { ...CHARGE, squire: ["charge"] }, script);
  expect([attackers(fight), fight.orc.wounds]).toEqual([["knight", "knightMount", "squireMount", "squire"], 9]);
});

test("a charger loses 1 AC and its Dexterity for the round", () => {
  const fight = field({ knight: rider("heavy-warhorse", { dexterity: 16 }), orc: foe({ weapons: ["spear"] }) });
  const orders = { ...CHARGE, orc: ["attack", { target: "knight" }] };
  only(fight, orders, { knight: [1, 1], knightMount: [1], orc: [1, 1, 1] });
  expect(modifiersOf(fight.rolls("Attack")[1])).toEqual({ "charging target": 3 });
});

test("a charge on a dragon is an ordinary attack", () => {
  const fight = field({ orc: foe({ size: "huge" }) });
  only(fight, CHARGE, { knight: [1, 1] });
  expect([fight.rolls("Morale"), bonuses(fight)]).toEqual([[], {}]);
});

test("charging on foot as cavalry is refused", () => {
  const fight = duel({ distance: 30 });
  expect(refusal(fight, fight.hero, "charge")).toBe("Only a rider can make a cavalry charge.");
});

test.each([
  [10, /clear run/],
  [19, /run of 20 ft/],
  [62, /reaches 61 ft/],
])("a charge from %i ft is refused", (distance, why) => {
  const fight = field({}, distance);
  expect(refusal(fight, fight.knight, "charge")).toMatch(why);
});

test("a charge is not made against riders, and a sword cannot be set against one", () => {
  const joust = field({ orc: { ...rider(), side: "foes" } });
  expect(refusal(joust, joust.knight, "charge")).toMatch(/those on foot/);
  const fight = field({ orc: foe({ weapons: ["long-sword"] }) });
  expect(refusal(fight, fight.orc, "set")).toMatch(/spear or a polearm/);
});

test("by default a rider charges, and a pikeman sets the pike", () => {
  const { knight, orc, standing } = field({ orc: foe(PIKE) });
  expect([standing(knight).action, standing(orc).action]).toEqual(["charge", "set"]);
});

test("by default a pikeman goes after a rider who cannot come at it", () => {
  for (const sleeper of ["knight", "knightMount"]) {
    const fight = field({ orc: foe(PIKE) });
    fight.rule(fight[sleeper], "asleep");
    expect(fight.standing(fight.orc).action, sleeper).toBe("attack");
  }
});

test.each([
  [19, "attack"],
  [20, "set"],
])("by default a pike is set only against a rider with room to charge: at %i ft", (distance, action) => {
  const { orc, standing } = field({ orc: foe(PIKE) }, distance);
  expect(standing(orc).action).toBe(action);
});

test("by default a pikeman goes after a rider who shoots", () => {
  const { orc, standing } = field({ knight: rider("riding-horse", { weapons: ["short-bow"] }), orc: foe(PIKE) });
  expect(standing(orc).action).toBe("attack");
});

test("a weapon is not set by one who has been knocked down", () => {
  const fight = field({ orc: foe(PIKE) });
  fight.order(fight.orc, "set");
  fight.order(fight.knight, "charge");
  fight.order(fight.knightMount, "wait");
  fight.rule(fight.orc, "knock-down");
  fight.play({ knight: [1], knightMount: [20], orc: [1, 1] });
  expect(fight.rolls("Morale").map(modifiersOf)).toEqual([{}, {}]);
});

test("a rank in which any mount balks does not lead the next one in", () => {
  const fight = field({ wingman: rider(), squire: rider("riding-horse", { rank: 2 }) });
  const mounts = { knightMount: [14], wingmanMount: [15], squireMount: [10] };
  const orders = { ...CHARGE, wingman: ["charge"], squire: ["charge"] };
  only(fight, orders, { ...mounts, knight: [1, 1], wingman: [1], squire: [1], orc: [1] });
  expect(attackers(fight)).toEqual(["knight"]);
});

test("with no leader, the defenders roll on the Wisdom of the highest in level", () => {
  const fight = field({ veteran: foe({ hitDice: "3", wisdom: 15 }) });
  only(fight, CHARGE, { knight: [1], knightMount: [20], veteran: [1] });
  expect(fight.rolls("Morale")[1].needed).toBe(15);
});

test("one who stands more than 10 ft from the rest is not among the defenders", () => {
  const fight = field({ near: foe(), far: foe() });
  place(fight, { knight: [0, 0], orc: [30, 0], near: [30, 10], far: [30, 21] });
  only(fight, CHARGE, { knight: [1], knightMount: [20], orc: [20] });
  expect([fight.orc, fight.near, fight.far].map(({ state }) => state.at.x)).toEqual([40, 40, 30]);
});

test("a neighbour's set weapon meets the horse, and may be aimed at the rider", () => {
  const fight = field({ pikeman: foe(PIKE) });
  const orders = { knight: ["charge", { target: "orc" }], pikeman: ["set", { at: "rider" }] };
  only(fight, orders, { knight: [1, 1], knightMount: [1], orc: [1], pikeman: [1, /* hit */ 19, 1, 1] });
  expect([attackers(fight), fight.knight.wounds]).toEqual([["pikeman", "knight"], 2]);
});

test("a charge whose rider falls to a set weapon does not land", () => {
  const fight = field({ knight: rider("heavy-warhorse", { hitPoints: 2 }), orc: foe(PIKE) });
  const orders = { ...CHARGE, orc: ["set", { at: "rider" }] };
  only(fight, orders, { knight: [1], knightMount: [1], orc: [1, 1, /* hit */ 19, 1, 1] });
  expect([attackers(fight), fight.knight.status]).toEqual([["orc"], "down"]);
});

test("a set weapon meets only one horse, however many attacks its owner has", () => {
  const fight = field({ orc: foe({ ...PIKE, class: "fighter", level: 13 }), wingman: rider() });
  const script = { knight: [1, 1], wingman: [1, 1], knightMount: [1], wingmanMount: [1], orc: [1, 1, 1, 1] };
  only(fight, { ...CHARGE, wingman: ["charge"], orc: ["set"] }, script);
  expect(attackers(fight)).toEqual(["orc", "knight", "wingman", "orc"]);
});

test("a lance cannot be set", () => {
  const fight = field({ orc: foe({ weapons: ["lance"] }) });
  expect(refusal(fight, fight.orc, "set")).toMatch(/spear or a polearm/);
});

test("a lance's plus is doubled with its dice", () => {
  const fight = field({ knight: rider("heavy-warhorse", { weapons: ["heavy-lance"], height: "never" }) });
  only(fight, CHARGE, { knight: [1, 19, 3, 4], knightMount: [1], orc: [1] });
  expect(fight.orc.wounds).toBe(3 + 1 + 4 + 1);
});

test.each([
  [0, ["knightMount", "knight"]],
  [15, ["knight"]],
])("a mount tramples only those who lie in its path: %i ft from it", (y, order) => {
  const fight = field({ fallen: foe() });
  place(fight, { knight: [0, 0], orc: [30, 0], fallen: [15, y] });
  fight.rule(fight.fallen, "knock-down");
  const script = { knight: [1, 1], knightMount: order.map(() => 1), orc: [1] };
  only(fight, { knight: ["charge", { target: "orc" }] }, script);
  expect(attackers(fight)).toEqual(order);
});

test("the helpless are no defenders, so a charge at a sleeper lands with no morale roll", () => {
  const fight = field({ orc: foe({ asleep: true }) });
  only(fight, CHARGE, { knight: [1, 6, 3, 4] });
  expect([fight.rolls("Morale"), fight.orc.wounds]).toEqual([[], 9]);
});

test("a sleeper's waking friends are defenders, and the sleeper does not waver with them", () => {
  const fight = field({ orc: foe({ asleep: true }), guard: foe() });
  only(fight, { knight: ["charge", { target: "orc" }] }, { knight: [1, 1], knightMount: [14], guard: [11] });
  expect(notes(fight)).toContain("Those who wavered lose the round: guard.");
});

test("a sleeper does not join two groups into one body of defenders", () => {
  const fight = field({ sleeper: foe({ asleep: true }), far: foe() });
  place(fight, { knight: [0, 0], orc: [30, 0], sleeper: [30, 10], far: [30, 20] });
  only(fight, { knight: ["charge", { target: "orc" }] }, { knight: [1], knightMount: [15], orc: [11] });
  expect(notes(fight)).toContain("The defenders fall back: orc.");
});
