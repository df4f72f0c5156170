import { expect, test } from "vitest";
import { imported } from "./support.ts";

function blockOf(text) {
  const [{ combatants, needed }] = imported(text, "mls").blocks;
  return { sheet: combatants[0].sheet, needed: needed.join(" ") };
}

test.each([
  ["1d2", 1],
  ["1d6", 2],
  ["3d6", 6],
])("another game's damage of %s is damage level %i", (dice, level) => {
  expect(blockOf(`Newt: AC 7, HD 2, Att 1 × bite (${dice})`).sheet.damage).toBe(level);
});

test.each([
  [
    "weapons that the tables know, in order",
    "Newt: s4 d3 THP 9 B3 Long Spear, Axe",
    { weapons: ["long-spear", "axe"] },
  ],
  [
    "any other attack as a natural weapon",
    "Newt: 2 claws s3 d1 THP 9 B3",
    { naturalWeapon: "claws", naturalAttacks: 2 },
  ],
  ["another game's several blows as one attack", "Newt: AC 7, HD 2, Att 2 × claw (1d4)", { naturalWeapon: "claw" }],
  ["a bow as a missile weapon, not a natural one", "Newt: AC 7, HD 2, Att 1 × bow (1d6)", { missile: "bow" }],
])("an imported creature has %s", (_, text, arms) => {
  const { weapons, naturalWeapon, naturalAttacks, missile } = blockOf(text).sheet;
  expect({ weapons, naturalWeapon, naturalAttacks, missile }).toEqual(arms);
});

test("the referee is told each thing that an imported creature lacks, and what stands in", () => {
  const { needed } = blockOf("Newt: s4 d3 THP 9");
  expect(needed).toContain("a common soldier's Body 2.");
  expect(needed).toContain("so it has a sword");
});

test("armour class gives no armour, and the referee is told so", () => {
  expect(blockOf("Newt: AC 7, HD 2").needed).toContain("no armour");
  expect(blockOf("Newt: s4 d3 THP 9").needed).not.toContain("no armour");
});
