import { expect, test } from "vitest";
import { battle, d, duel, MISS } from "./bench.ts";

test.each([
  ["surround", "unsurround", "surrounded"],
  ["poison", "cure", "poisoned"],
])("%s is undone by %s, and each leaves a line in the log", (ruling, undoing, tag) => {
  const { brenna, rule, tags, told } = duel({ brenna: {}, ork: {} });
  rule(brenna, ruling);
  expect([tags(brenna), told().length]).toEqual([[tag], 1]);
  expect(() => rule(brenna, ruling)).toThrow("is not an action now");
  rule(brenna, undoing);
  expect([tags(brenna), told().length]).toEqual([[], 1]);
});

test("steady ends reeling", () => {
  const { brenna, harm, rule, allowed } = duel({ brenna: {}, ork: {} });
  harm(brenna, 50, { brenna: [1, 1] });
  rule(brenna, "steady");
  expect(allowed(brenna)).toEqual(["attack"]);
});

test("repair mends a broken bow", () => {
  const { archer, play, rule, tags } = battle({ archer: { missile: "bow" } }, { enemy: { position: "back" } });
  play({ archer: [...d(4), 6], enemy: MISS });
  rule(archer, "repair");
  expect(tags(archer)).toEqual(["can shoot"]);
});

test("only one with a passion can be calmed, and only those who may see its sheet hear of it", () => {
  const { brenna, fanatic, rule, log } = duel({ brenna: {}, fanatic: { from: "dwarf-fanatic" } });
  expect(() => rule(brenna, "calm")).toThrow("is not an action now");
  rule(fanatic, "calm");
  expect(log.map(({ secretOf }) => secretOf?.id)).toEqual(["fanatic"]);
  expect(() => rule(fanatic, "calm")).toThrow("is not an action now");
});
