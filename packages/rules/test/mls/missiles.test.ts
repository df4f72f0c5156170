import { expect, test } from "vitest";
import { battle, bewitch, d, lineUp, MISS, several } from "./bench.ts";

const ARCHER = { missile: "bow" };

/** An archer and an enemy, both Back, with the enemy ordered to defend in one way. */
function range(defence, markSheet = {}, archerSheet = {}) {
  const bench = battle({ archer: { ...ARCHER, ...archerSheet } }, { enemy: { position: "back", ...markSheet } });
  bench.order(bench.enemy, "wait", { defence });
  return bench;
}

function marksOf({ actions }, archer) {
  const shoot = actions(archer).find(({ id }) => id === "shoot");
  return shoot?.slots[0].choices.map(({ id }) => id);
}

test("only foes who are not in close combat can be shot at, reinforcements included", () => {
  const bench = battle({ brenna: {}, archer: ARCHER }, { ork: {}, mage: { position: "back" } });
  bench.add({ late: { side: "foes", from: "ork-warrior" } });
  expect(marksOf(bench, bench.archer)).toEqual(["mage", "late"]);
});

test("one who is Forward may shoot, and be shot at, only while out of close combat", () => {
  const forward = { ...ARCHER, position: "forward" };
  const bench = battle({ brenna: {} }, several(3, "ork", forward));
  const { archer } = bench.add({ archer: { side: "party", from: "bandit" } });
  expect([marksOf(bench, bench.ork1), marksOf(bench, bench.ork3)]).toEqual([undefined, ["archer"]]);
  expect(bench.allowed(archer)).toEqual(["wait"]);
});

test("approachRounds gives rounds of missiles before the sides meet", () => {
  const { ork, play, heading, rank } = lineUp({ archer: ARCHER }, { ork: {} }, { approachRounds: 2 });
  expect([heading(), rank(ork)]).toEqual(["Approach, 2 rounds to go", "approaching"]);
  for (let round = 0; round < 2; round++) play({ archer: [...d(11), 3], ork: MISS });
  expect([heading(), ork.wounds]).toEqual(["Turn 1, positions", 6]);
});

test("an archer who found nobody to shoot goes Forward next turn", () => {
  const { archer, play, standing } = battle({ brenna: {}, archer: ARCHER }, { ork: {} });
  for (let round = 0; round < 3; round++) play({ brenna: MISS, ork: MISS });
  expect(standing(archer).action).toBe("engage");
});

test("standing takes no roll: a success hits and a failure misses", () => {
  const wounds = [[...d(11), 4], MISS].map((archer) => {
    const { enemy, play } = range("stand", { shield: 7 });
    play({ archer });
    return enemy.wounds;
  });
  expect(wounds).toEqual([4, 0]);
});

test("a Dodge that equals the attack avoids it, and a lower one does not", () => {
  const wounds = [
    { archer: d(12), enemy: d(14) },
    { archer: [...d(12), 4], enemy: d(13) },
  ].map((script) => {
    const { enemy, play } = range("dodge");
    play(script);
    return enemy.wounds;
  });
  expect(wounds).toEqual([0, 4]);
});

test.each([
  [{}, 2],
  [{ agility: 0 }, 0],
  [{ agility: 4, dodge: 3 }, 4],
  [{ agility: 4, dodge: 6 }, 6],
])("Dodge is Agility unless it is higher: %j dodges at %i", (sheet, skill) => {
  const { enemy, play, bonuses } = range("dodge", sheet);
  play({ archer: MISS, enemy: MISS });
  expect(bonuses(enemy, "Dodge")).toEqual([skill]);
});

test("a Block never stops a missile: a success only adds the shield", () => {
  const wounds = [d(17), MISS].map((roll) => {
    const { enemy, play } = range("block", { shield: 3, armour: 1 });
    play({ archer: [...d(11), 6], enemy: roll });
    return enemy.wounds;
  });
  expect(wounds).toEqual([2, 5]);
});

test("a large shield blocks at +1", () => {
  const { enemy, play, bonuses } = range("block", { shield: 8, shieldSize: "large" });
  play({ archer: MISS, enemy: MISS });
  expect(bonuses(enemy, "Block")).toEqual([5]);
});

test("small shields and parrying weapons are useless against missiles", () => {
  expect(() => range("block", { shield: 5, shieldSize: "small" })).toThrow("A small shield is useless");
  expect(() => range("block", { offHand: ["parrying-dagger"] })).toThrow("takes a shield");
});

test("one who shoots cannot Dodge, and can Block only with a javelin", () => {
  const thrower = { missile: "javelin", shield: 5, dodge: 9 };
  const { play, rolls } = battle({ bowman: { ...ARCHER, shield: 5 } }, { thrower });
  play({ bowman: MISS, thrower: [...MISS, ...MISS] });
  expect([rolls("Dodge"), rolls("Block").map(({ by }) => by.id)]).toEqual([[], ["thrower"]]);
});

test("of several shots, only the one chosen is defended", () => {
  const { enemy, play } = battle(several(2, "archer", ARCHER), { enemy: { position: "back" } });
  play({ enemy: ["2", ...d(17)], archer1: [...d(11), 3], archer2: d(11) });
  expect(enemy.wounds).toBe(3);
});

test("a missile critical does double damage, unless the defence was critical too", () => {
  const dice = [
    { enemy: d(15), faces: [1, 1] },
    { enemy: d(16), faces: [1] },
  ].map(({ enemy, faces }) => {
    const { play, rolls } = range("block", { shield: 5 });
    play({ archer: [...d(17), ...faces], enemy });
    return rolls("Damage")[0].dice.sides.length;
  });
  expect(dice).toEqual([2, 1]);
});

test.each(["dodge", "block"])("a natural 18 does double damage past armour, and past any lesser %s", (defence) => {
  const { enemy, play } = range(defence, { shield: 9, armour: 9, dodge: 9, skill: 9 });
  play({ archer: [6, 6, 6, 2, 3], enemy: d(17) });
  expect(enemy.wounds).toBe(5);
});

test("a defence of natural 18 always succeeds, even against another, and does no damage", () => {
  const dodged = range("dodge");
  dodged.play({ archer: [6, 6, 6], enemy: [6, 6, 6] });
  const blocked = range("block", { shield: 3, armour: 1 });
  blocked.play({ archer: [6, 6, 6, 6], enemy: [6, 6, 6] });
  expect([dodged.enemy.wounds, dodged.archer.wounds, blocked.enemy.wounds]).toEqual([0, 0, 2]);
});

test("a natural 3 fumbles on either side, at any skill", () => {
  const { enemy, play } = range("dodge", { dodge: 20 });
  play({ archer: [...d(11), 4], enemy: [1, 1, 1] });
  expect(enemy.wounds).toBe(4);
  const expert = range("stand", {}, { skill: 20 });
  expert.play({ archer: [1, 1, 1, /* mishap */ 2] });
  expect(expert.tags(expert.archer)).toEqual([]);
});

test("a fumble and then 2 to 6 breaks a bow, but costs only one javelin", () => {
  const canShoot = ["bow", "javelin"].map((missile) => {
    const { archer, play, tags } = range("stand", {}, { missile });
    play({ archer: [...d(4), 6] });
    return tags(archer).includes("can shoot");
  });
  expect(canShoot).toEqual([false, true]);
});

test("a fumble and then 1 hits a Forward friend chosen by die, against armour but no shield", () => {
  const friends = several(2, "dwarf", { armour: 1, shield: 9, size: "large" });
  const { archer, dwarf2, play, tags } = battle(
    { archer: ARCHER, ...friends },
    { enemy: { position: "back" }, ...several(2, "ork") },
  );
  const melee = { dwarf1: MISS, dwarf2: MISS, ork1: MISS, ork2: MISS };
  play({ ...melee, enemy: MISS, archer: [...d(4), /* mishap */ 1, /* friend */ 2, /* damage */ 5] });
  expect([dwarf2.wounds, tags(archer)]).toEqual([4, ["can shoot"]]);
});

test("a stray shot with no friend Forward hits nobody", () => {
  const { play, rolls } = battle({ archer: ARCHER, page: { position: "back" } }, { enemy: { position: "back" } });
  play({ archer: [...d(4), 1], enemy: MISS });
  expect(rolls("Damage")).toEqual([]);
});

test.each([
  ["bow", "s4 d2"],
  ["longbow", "s3 d3"],
  ["piercing-longbow", "s3 d2"],
  ["light-crossbow", "s4 d2"],
  ["medium-crossbow", "s4 d3"],
  ["heavy-crossbow", "s4 d4"],
  ["javelin", "s4 d3"],
])("with skill 4, a %s is %s", (missile, figures) => {
  const { archer, stat } = range("stand", {}, { missile });
  expect(stat(archer, "Missile")).toContain(figures);
});

test("AP5 ignores up to 5 points of armour, and none of a shield", () => {
  const { enemy, play } = range("block", { armour: 6, shield: 3 }, { missile: "piercing-longbow" });
  play({ archer: [...d(12), 6], enemy: d(11) });
  expect(enemy.wounds).toBe(6 - 3 - 1);
});

test.each([
  ["stand", {}, 4],
  ["dodge", { enemy: MISS }, 3],
  ["block", { enemy: MISS }, 3],
])("a javelin against one who will %s is at skill", (defence, script, skill) => {
  const { archer, play, bonuses } = range(defence, { shield: 5 }, { missile: "javelin" });
  play({ archer: MISS, ...script });
  expect(bonuses(archer, "Missile Attack")).toEqual([skill]);
});

/** An archer's standing orders, round by round, against an enemy that dodges. */
function rhythmOf(sheet, rounds) {
  const { archer, play, standing, step } = range("dodge", {}, sheet);
  return Array.from({ length: rounds }, () => {
    if (step().kind === "turn") play();
    const { action } = standing(archer);
    play(action === "shoot" ? { archer: MISS, enemy: MISS } : {});
    return action;
  }).join(" ");
}

test.each([
  [{ missile: "light-crossbow" }, "shoot shoot shoot shoot"],
  [{ missile: "light-crossbow", unloaded: true }, "shoot shoot"],
  [{ missile: "medium-crossbow" }, "shoot load shoot load shoot"],
  [{ missile: "heavy-crossbow" }, "shoot load load shoot load load shoot"],
  [{ missile: "heavy-crossbow", unloaded: true, dexterity: 4 }, "load load shoot load load shoot"],
])("loading carries over turns: %j goes %s", (sheet, rhythm) => {
  expect(rhythmOf(sheet, rhythm.split(" ").length)).toBe(rhythm);
});

test("a heavy crossbow's two rounds of loading must be continuous", () => {
  const heavy = { missile: "heavy-crossbow", unloaded: true, shield: 5 };
  const { archer, order, play, stat, log } = battle({ archer: heavy }, { foe: ARCHER });
  play({ foe: MISS, archer: MISS });
  expect(log.at(-1).text).toContain(" is loading.");
  expect(stat(archer, "Missile")).toContain("1 round to load");
  order(archer, "wait", { defence: "block" });
  play({ foe: MISS, archer: MISS });
  expect(stat(archer, "Missile")).toContain("2 rounds to load");
});

test("high Dexterity gives extra shots", () => {
  const { play, heading } = range("stand", {}, { dexterity: 4 });
  expect(heading()).toBe("Turn 1, extra attack");
  play({ archer: MISS });
});

test("ammunition is counted where the sheet gives it", () => {
  const { archer, play, tags } = range("stand", {}, { missile: "javelin", ammunition: 1 });
  play({ archer: MISS });
  expect(tags(archer)).toEqual([]);
});

test("one who reels cannot shoot, but may Dodge", () => {
  const { archer, harm, play, allowed, rolls } = battle({ archer: ARCHER }, { foe: ARCHER });
  harm(archer, 50, { archer: [1, 1] });
  expect(allowed(archer)).toEqual(["wait"]);
  play({ archer: MISS, foe: MISS });
  expect(rolls("Dodge")).toHaveLength(1);
});

test.each([
  ["says why a successful Dodge was not enough", d(13), ["Dodge"]],
  ["adds nothing to a failed Dodge", MISS, []],
])("the log %s", (_, enemy, rules) => {
  const { play, told } = range("dodge");
  play({ archer: [...d(12), 4], enemy });
  expect(told()).toEqual(rules);
});

test.each([
  ["one with no shield has nothing to decide, for a Dodge costs nothing", {}, false],
  ["nor has one who is loading", { missile: "heavy-crossbow", unloaded: true }, false],
  ["one with a shield chooses between a Dodge and a Block", { shield: 5 }, true],
])("under fire, %s", (_, sheet, chooses) => {
  const { enemy, hasChoice } = battle({ archer: ARCHER }, { enemy: { position: "back", ...sheet } });
  expect(hasChoice(enemy)).toBe(chooses);
});

test("a two-handed weapon in hand leaves no hand to Block a missile", () => {
  const enemy = { weapons: ["sword", "two-handed-axe"], shield: 5 };
  const bench = lineUp({ archer: ARCHER, brenna: { size: "large" } }, { ork: { size: "huge" }, enemy }, { width: 1 });
  bench.order(bench.enemy, "engage", { weapon: "1" });
  bench.play();
  expect(() => bench.order(bench.enemy, "wait", { defence: "block" })).toThrow(/hand/);
});

test("a turn in which nobody has anything to do still breaks off loading", () => {
  const crossbow = { missile: "heavy-crossbow", wounds: 1, position: "back" };
  const { archer, order, play, stat } = battle({ archer: crossbow }, { enemy: { position: "back" } });
  order(archer, "wait");
  play();
  play({ archer: MISS, enemy: MISS });
  play();
  expect(stat(archer, "Missile")).toContain("1 round to load");
  order(archer, "first-aid");
  play({ archer: [1] });
  expect(stat(archer, "Missile")).toContain("2 rounds to load");
});

test.each([
  ["AP5 against less armour adds no damage", "piercing-longbow", 3],
  ["a rock meets the armour's value against impact", "rock", 0],
])("%s", (_, missile, wounds) => {
  const { enemy, play } = range("stand", { armour: "padded-shirt" }, { missile });
  play({ archer: [...d(12), 3] });
  expect(enemy.wounds).toBe(wounds);
});

test("a shot is rolled with the weapon's skill, the shooter's conditions and the target's", () => {
  const { archer, enemy, play, bonuses } = range("stand", {}, { missile: "longbow" });
  bewitch(archer, { attack: 2 });
  bewitch(enemy, { defence: 4 });
  play({ archer: MISS });
  expect(bonuses(archer, "Missile Attack")).toEqual([4 - 1 + 2 - 4]);
});

test("a stray shot hits neither the shooter nor the fallen", () => {
  const bench = battle({ brenna: {} }, several(3, "ork", { ...ARCHER, position: "forward" }));
  bench.add({ late: { side: "party", from: "ork-warrior" } });
  bench.harm(bench.ork1, 150);
  bench.play({ brenna: MISS, ork2: MISS, late: MISS, ork3: [...d(4), /* mishap */ 1, /* damage */ 5] });
  expect(bench.ork2.wounds).toBe(5);
});

test.each([
  ["the better Dodge", { dodge: 5 }, "Dodge"],
  ["the better Block", { dodge: 3 }, "Block"],
  ["a Dodge while loading, which takes both hands", { missile: "heavy-crossbow", unloaded: true }, "Dodge"],
])("with skill 4, a shield and no order, the defence is %s", (_, sheet, defence) => {
  const { play, rolls } = battle({ archer: ARCHER }, { enemy: { position: "back", shield: 5, ...sheet } });
  play({ archer: MISS, enemy: d(8) });
  expect(rolls(defence)).toHaveLength(1);
});

test("the helpless neither Dodge nor Block", () => {
  const { enemy, play } = battle({ archer: ARCHER }, { enemy: { position: "back", shield: 5 } });
  bewitch(enemy, { helpless: true });
  play({ archer: [...d(11), 4] });
  expect(enemy.wounds).toBe(4);
});

test("shots without orders are spread over the foes", () => {
  const bench = battle(several(3, "archer", ARCHER), several(2, "enemy", { position: "back" }));
  const targets = [bench.archer1, bench.archer2, bench.archer3].map((archer) => bench.standing(archer).args.target);
  expect(targets).toEqual(["enemy1", "enemy2", "enemy1"]);
});

test("another's extra attack gives no time to load, and does not break off loading", () => {
  const { archer, order, play, stat, allowed } = battle(
    { archer: { missile: "heavy-crossbow" } },
    { foe: { ...ARCHER, dexterity: 4 } },
  );
  const round = () => play({ archer: MISS, foe: MISS });
  round();
  order(archer, "wait");
  for (let count = 0; count < 3; count++) round();
  play();
  expect(allowed(archer)).toEqual(["wait"]);
  round();
  expect(stat(archer, "Missile")).toContain("1 round to load");
});

test("a shooter is linked to its target, once it has shot", () => {
  const { archer, play, describe } = range("stand");
  expect(describe(archer).links).toEqual([]);
  play({ archer: MISS });
  expect(describe(archer).links).toEqual([{ to: "enemy", kind: "missile" }]);
});

test("an order to wait is for one round only if there is something else to do", () => {
  const { archer, enemy, actions } = range("stand");
  const once = (fighter) => actions(fighter).find(({ id }) => id === "wait").once ?? false;
  expect([once(archer), once(enemy)]).toEqual([true, false]);
});

test("an archer who ends a turn in melee stays Forward, though it had a shot in that turn", () => {
  const { archer, ork, order, play, standing } = battle({ archer: ARCHER }, { ork: {}, enemy: { position: "back" } });
  ork.status = "down";
  order(archer, "shoot");
  play({ archer: MISS, enemy: MISS });
  ork.status = "fighting";
  for (let round = 0; round < 2; round++) play({ archer: MISS, ork: MISS });
  expect(standing(archer).action).toBe("engage");
});

test("an archer may start with no ammunition, and then goes Forward", () => {
  const { archer, standing } = lineUp({ archer: { ...ARCHER, ammunition: 0 } }, { ork: {} });
  expect(standing(archer).action).toBe("engage");
});
