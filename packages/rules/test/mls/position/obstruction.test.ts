import { expect, test } from "vitest";
import { forRandomFights } from "../../properties/random.ts";
import { battle, lineUp, MISS, several } from "../bench.ts";

const BACK = { position: "back" };
const GOBLIN = { size: "small" };
const OGRE = { size: "large" };
const PARTY = { brenna: {}, dorrin: {}, mage: BACK };

const crowds = ({ brenna, dorrin, facing }) => [facing(brenna).sort(), facing(dorrin).sort()].sort();

test.each([0, 4])(
  "at width %i, one human takes both goblins and the other the ogre, however they are listed",
  (width) => {
    for (const foes of [
      { goblin1: GOBLIN, goblin2: GOBLIN, ogre: OGRE },
      { goblin1: GOBLIN, ogre: OGRE, goblin2: GOBLIN },
      { ogre: OGRE, goblin1: GOBLIN, goblin2: GOBLIN },
    ]) {
      const bench = battle(PARTY, foes, { width });
      expect([crowds(bench), bench.rank(bench.mage)]).toEqual([[["goblin1", "goblin2"], ["ogre"]], "back"]);
    }
  },
);

test("of the arrangements that let fewest past, the most even is taken", () => {
  const bench = battle({ ...PARTY, edda: {} }, { ...several(4, "goblin", GOBLIN), ogre: OGRE });
  expect([bench.brenna, bench.dorrin, bench.edda].map((one) => bench.facing(one).length).sort()).toEqual([1, 2, 2]);
});

test("one ogre gets past rather than three goblins", () => {
  const { mage, facing } = battle({ brenna: {}, mage: BACK }, { ogre: OGRE, ...several(3, "goblin", GOBLIN) });
  expect(facing(mage)).toEqual(["ogre"]);
});

test("pairs who were fighting part to obstruct a newcomer, and then stay as they are", () => {
  const bench = battle(PARTY, several(2, "goblin", GOBLIN));
  const misses = { brenna: MISS, dorrin: MISS, goblin1: MISS, goblin2: MISS };
  bench.add({ ogre: { side: "foes", sheet: OGRE } });
  for (let round = 0; round < 3; round++) bench.play(misses);
  bench.play();
  expect(crowds(bench)).toEqual([["goblin1", "goblin2"], ["ogre"]]);
  for (let round = 0; round < 3; round++) bench.play({ ...misses, ogre: MISS });
  bench.play();
  expect(bench.told()).toEqual([]);
});

test.each([
  ["players' choices stand, though the ogre gets past", true, PARTY, ["mage"]],
  ["others' choices give way to shield the Back", false, PARTY, [expect.stringMatching(/brenna|dorrin/)]],
  ["others' choices stand when nobody is Back", false, { brenna: {}, dorrin: {} }, []],
])("%s", (_, player, party, facingOgre) => {
  const bench = lineUp(party, { ...several(2, "goblin", { ...GOBLIN, player }), ogre: OGRE });
  bench.order(bench.goblin1, "engage", { target: "brenna" });
  bench.order(bench.goblin2, "engage", { target: "dorrin" });
  bench.play();
  expect(bench.facing(bench.ogre)).toEqual(facingOgre);
});

test("a player's character keeps its place, though more of its smaller friends would fit", () => {
  const { ork, facing } = battle({ ...several(3, "gnome", GOBLIN), hero: { player: true } }, { ork: {} });
  expect(facing(ork)).toEqual(["hero", "gnome1"]);
});

const SIZES = ["small", "normal", "large", "huge"];

/** In twelfths of a defender's room: 1 larger, 2 of its size, 3 one size smaller, or 4 smaller still. */
const shareOf = (size, defender) => (size > defender ? 12 : ([6, 4][defender - size] ?? 3));

/** Tries every attacker on every defender. */
function fewestPast([size, ...rest], defenders, rooms) {
  if (size === undefined) return 0;
  const outcomes = defenders.map((defender, index) => {
    const room = rooms[index] - shareOf(size, defender);
    return room < 0 ? Infinity : fewestPast(rest, defenders, rooms.with(index, room));
  });
  return Math.min(1 + fewestPast(rest, defenders, rooms), ...outcomes);
}

test("in any crowd, no arrangement lets fewer past", () => {
  forRandomFights(150, (chance) => {
    const sizes = (count) => Array.from({ length: count }, () => chance.between(0, 3));
    const side = (name, sizes) => Object.fromEntries(sizes.map((size, index) => [name + index, { size: SIZES[size] }]));
    const [defenders, attackers] = [sizes(chance.between(1, 3)), sizes(chance.between(3, 8))];
    const { board, facing } = battle(side("guard", defenders), side("foe", attackers));
    const past = board.fighters.filter((one) => one.side === "foes" && facing(one).length === 0);
    expect(past).toHaveLength(fewestPast(attackers, defenders, [12, 12, 12]));
  });
});

test("a line of 200 obstructs 150 goblins and 149 ogres", () => {
  const foes = { ...several(150, "goblin", GOBLIN), ...several(149, "ogre", OGRE) };
  const { mage, rank } = battle({ ...several(200, "guard"), mage: BACK }, foes);
  expect(rank(mage)).toBe("back");
});
