import { expect, test } from "vitest";
import { battle, bewitch, d, duel, MISS, several } from "../bench.ts";

const LION = { naturalWeapon: "paws", naturalAttacks: 2, secondaryWeapon: "bite", secondaryDamage: 4, strength: 5 };
const BOTH_PAWS = [...d(12), ...d(12), /* paws */ 1, 1, /* bite */ 2, 2];

function seized(party = {}) {
  const bench = battle({ brenna: { strength: 3 }, ...party }, { lion: LION });
  const misses = Object.fromEntries(["brenna", ...Object.keys(party)].map((id) => [id, MISS]));
  bench.play({ ...misses, lion: [...d(13), ...d(13), ...BOTH_PAWS.slice(6)] });
  return bench;
}

function heldAtTurnsStart() {
  const bench = seized();
  for (let round = 0; round < 2; round++) bench.play({ brenna: d(3), lion: [...d(10), 1, 1] });
  return bench;
}

test("the lion swipes with one paw at full skill, and cannot then bite", () => {
  const { brenna, lion, order, play, bonuses } = duel({ brenna: {}, lion: LION });
  order(lion, "attack", { attacks: 1 });
  play({ brenna: MISS, lion: [...d(11), 3] });
  expect([bonuses(lion), brenna.wounds]).toEqual([[4], 3]);
});

test("when both primary attacks hit, at -1 each, the secondary hits without a roll", () => {
  const { brenna, lion, play, bonuses, tags } = duel({ brenna: {}, lion: LION });
  play({ brenna: MISS, lion: BOTH_PAWS });
  expect([bonuses(lion), brenna.wounds, tags(brenna), tags(lion)]).toEqual([[3, 3], 6, ["held"], ["holding"]]);
});

test("if either primary attack fails, there is no secondary", () => {
  const { brenna, play, tags } = duel({ brenna: {}, lion: LION });
  play({ brenna: MISS, lion: [...d(12), ...MISS, 1] });
  expect([brenna.wounds, tags(brenna)]).toEqual([1, []]);
});

test("a victim cannot attack its holder, and takes the secondary each round; a tie holds", () => {
  const { brenna, lion, play, actions, bonuses } = seized();
  expect(actions(brenna).map(({ id }) => id)).toEqual(["break-free"]);
  play({ brenna: d(13), lion: [...d(10), 3, 3] });
  expect([bonuses(brenna, "Holds"), bonuses(lion, "Holds")]).toEqual([[3], [5 + /* second limb */ 1]]);
  expect(brenna.wounds).toBe(12);
});

test("a victim who rolls higher takes no damage, and fights as usual next round", () => {
  const { brenna, play, allowed } = seized();
  play({ brenna: d(14), lion: d(10) });
  expect([brenna.wounds, allowed(brenna)]).toEqual([6, ["attack"]]);
});

test("a holder may let go, and then nobody rolls and both fight as usual next round", () => {
  const { brenna, lion, order, play, tags, allowed } = seized();
  order(lion, "let-go");
  play();
  expect([brenna.wounds, tags(brenna), allowed(brenna), allowed(lion)]).toEqual([6, [], ["attack"], ["attack"]]);
});

test("limbs that hold neither attack nor defend", () => {
  const { lion, play } = seized({ dorrin: {} });
  play({ brenna: d(3), lion: [...d(10), 1, 1], dorrin: [...d(11), 4] });
  expect(lion.wounds).toBe(4);
});

test("a hold lasts across a turn's end, and its victim cannot flee", () => {
  const { brenna, play, allowed, tags } = heldAtTurnsStart();
  expect(allowed(brenna)).toEqual(["engage", "stand-down"]);
  play();
  expect(tags(brenna)).toEqual(["held"]);
});

test("a hold ends when the holder falls, or the referee says so", () => {
  const [slain, ruled] = [seized(), seized()];
  slain.harm(slain.lion, 150);
  ruled.rule(ruled.brenna, "free");
  expect([slain.tags(slain.brenna), ruled.tags(ruled.brenna)]).toEqual([[], []]);
});

test("armour counts against the scorpion's sting, which poisons only if it wounds", () => {
  const { brenna, play, tags, bonuses } = duel({
    brenna: { armour: 5, body: 3 },
    scorpion: { from: "scorpion-giant" },
  });
  play({ brenna: MISS, scorpion: [...d(13), ...d(13), /* claws */ 3, 3, /* sting */ 3, 2] });
  expect([brenna.wounds, tags(brenna)]).toEqual([0, ["held"]]);
  play({ brenna: d(10), scorpion: [...d(10), 4, 2] });
  expect([brenna.wounds, tags(brenna), bonuses(brenna, "Holds")]).toEqual([1, ["poisoned", "held"], [/* Body */ 3]]);
});

test.each(["lion", "brenna"])("a hold that lapsed while %s was out of sight does not come back", (hidden) => {
  const { brenna, lion, board, play, tags } = heldAtTurnsStart();
  board.fighters = board.fighters.filter(({ id }) => id !== hidden);
  play();
  board.fighters = [brenna, lion];
  play();
  expect([tags(brenna), tags(lion)]).toEqual([[], []]);
});

test("a hold outranks both fighters' choices of foe for the turn", () => {
  const { brenna, lion, add, order, play, tags } = heldAtTurnsStart();
  add({ dorrin: { side: "party", from: "dwarf-warrior" }, ork: { side: "foes", from: "ork-warrior" } });
  order(brenna, "engage", { target: "ork" });
  order(lion, "engage", { target: "dorrin" });
  play();
  expect(tags(brenna)).toEqual(["held"]);
});

test("a holder who goes Back lets go", () => {
  const { brenna, lion, order, play, tags } = heldAtTurnsStart();
  order(lion, "stay-back");
  play();
  expect(tags(brenna)).toEqual([]);
});

test("a holder who reels keeps hold but does no damage, and a helpless one holds nobody", () => {
  const { brenna, lion, harm, play, tags } = seized();
  harm(lion, 50, { lion: [1, 1] });
  play({ brenna: d(3), lion: d(10) });
  expect([brenna.wounds, tags(brenna)]).toEqual([6, ["held"]]);
  bewitch(lion, { helpless: true });
  expect(tags(brenna)).toEqual([]);
});

test.each([
  ["brenna", [], 0],
  ["lion", [1, 1], 2],
])("in an extra attack of %s's the victim struggles, and only the holder's own brings a bite", (quick, bite, more) => {
  const bench = heldAtTurnsStart();
  const { wounds } = bench.brenna;
  bewitch(bench[quick], { attacks: 1 });
  bench.play();
  bench.play({ brenna: d(3), lion: [...d(10), ...bite] });
  expect(bench.brenna.wounds - wounds).toBe(more);
});

test("each limb that holds, after the first, adds 1 to the holder's Strength", () => {
  const { lion, play, bonuses } = duel({ brenna: {}, lion: { ...LION, naturalAttacks: 3 } });
  play({ brenna: MISS, lion: [...d(13), ...d(13), ...d(13), /* paws */ 1, 1, 1, /* bite */ 1, 1] });
  play({ brenna: d(3), lion: [...d(10), 1, 1] });
  expect(bonuses(lion, "Holds")).toEqual([5 + 2]);
});

test("a second creature bites one who is held, but does not take the hold over", () => {
  const { brenna, lion1, lion2, play, tags } = duel({ brenna: {}, ...several(2, "lion", LION) });
  play({ brenna: MISS, lion1: BOTH_PAWS, lion2: BOTH_PAWS });
  expect([brenna.wounds, tags(lion1), tags(lion2)]).toEqual([12, ["holding"], []]);
});

test("the scorpion's claws do not poison", () => {
  const { brenna, play, tags } = duel({ brenna: {}, scorpion: { from: "scorpion-giant" } });
  play({ brenna: MISS, scorpion: [...d(13), ...MISS, 2] });
  expect([brenna.wounds, tags(brenna)]).toEqual([2, []]);
});

test("a creature that is held may bite another foe, but cannot hold it", () => {
  const { lion1, ork, order, play, tags } = duel({ ...several(2, "lion", LION), ork: {} });
  play({ lion1: [...MISS, ...MISS], lion2: BOTH_PAWS, ork: MISS });
  order(lion1, "attack", { target: "ork" });
  play({ lion1: BOTH_PAWS, lion2: [1, 1], ork: MISS });
  expect([ork.wounds, tags(ork), tags(lion1)]).toEqual([6, [], ["held"]]);
});

test("a victim may struggle in each ordinary round, even one in which neither has an attack", () => {
  const { brenna, lion, allowed } = seized();
  for (const fighter of [brenna, lion]) bewitch(fighter, { attacks: -2 });
  expect(allowed(brenna)).toEqual(["break-free"]);
});
