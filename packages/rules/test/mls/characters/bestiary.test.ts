import { expect, test } from "vitest";
import { bestiaryId } from "../../../src/encounter/creatures.ts";
import { mls } from "../../../src/rulesets/mls/index.ts";
import { lineUp } from "../bench.ts";

// The published figures: hand weapon, missile weapon, hit points, Body, armour and shield.
const PUBLISHED = `
bandit               | s2 d2 | s2 d2 |  6 | 2 |  0 |
bandit-leader        | s3 d2 | s3 d2 |  8 | 3 |  0 |
barbarian-leader     | s4 d3 |       | 10 | 3 |  5 | 7, medium
barbarian-warrior    | s3 d3 |       |  8 | 3 |  0 | 7, medium
centipede-giant      | s2 d1 |       | 12 | 4 |  3 |
city-bowman          | s2 d2 | s4 d2 |  6 | 2 |  1 |
city-guard           | s3 d2 |       |  6 | 2 |  5 | 7, medium
city-sergeant        | s4 d2 |       |  8 | 2 |  5 | 7, medium
dark-elf-archer      | s3 d2 | s5 d2 |  5 | 2 |  7 |
dark-elf-leader      | s6 d2 |       |  6 | 2 |  7 | 8, large
dark-elf-warrior     | s5 d2 |       |  5 | 2 |  7 | 8, large
dark-knight          | s4 d3 |       |  8 | 3 | 10 | 8, large
dark-knight-leader   | s5 d3 |       | 10 | 3 | 10 | 8, large
dark-knight-sergeant | s3 d3 |       |  6 | 2 |  8 | 8, medium
dwarf-crossbowman    | s3 d3 | s4 d3 | 10 | 3 |  7 |
dwarf-fanatic        | s4 d3 |       | 10 | 3 |  0 |
dwarf-leader         | s5 d3 |       | 12 | 4 |  7 | 8, medium
dwarf-miner          | s4 d3 |       | 10 | 3 |  0 |
dwarf-warrior        | s4 d3 |       | 10 | 3 |  7 | 8, medium
wood-elf-archer      | s3 d2 | s5 d2 |  5 | 2 |  0 |
high-elf-archer      | s3 d2 | s5 d2 |  5 | 2 |  7 |
elf-leader           | s6 d2 |       |  6 | 2 |  7 | 8, large
elf-warrior          | s5 d2 |       |  5 | 2 |  7 | 8, large
giant-large          | s1 d8 |       | 21 | 7 |  0 |
giant-medium         | s2 d7 |       | 18 | 6 |  0 |
giant-small          | s2 d6 |       | 15 | 5 |  0 |
gnome-arbalester     | s2 d2 | s4 d4 |  8 | 3 |  0 |
gnome-engineer       | s3 d3 |       |  8 | 3 |  0 |
goblin-archer        | s2 d1 | s4 d1 |  3 | 1 |  0 |
goblin-boss          | s5 d1 |       |  5 | 2 |  3 | 5, medium
goblin-warrior       | s4 d1 |       |  3 | 1 |  0 | 5, medium
goblin-wolfrider     | s5 d1 |       |  4 | 1 |  0 | 5, medium
halfling-archer      | s2 d1 | s5 d2 |  7 | 3 |  0 |
halfling-sergeant    | s4 d2 |       |  9 | 3 |  6 | 5, medium
halfling-warrior     | s3 d2 |       |  7 | 3 |  3 | 5, medium
knight               | s4 d3 |       |  8 | 3 | 10 | 8, large
knight-leader        | s5 d3 |       | 10 | 3 | 10 | 8, large
knights-sergeant     | s3 d3 |       |  6 | 2 |  8 | 8, medium
ogre                 | s3 d5 |       | 12 | 4 |  0 |
ork-archer           | s2 d2 | s4 d2 |  7 | 2 |  1 |
ork-sergeant         | s5 d3 |       |  9 | 3 |  5 | 7, medium
ork-warrior          | s4 d3 |       |  7 | 2 |  3 | 5, medium
ork-boar-rider       | s4 d3 |       |  7 | 2 |  5 | 7, medium
regular-sergeant     | s5 d2 |       |  8 | 2 |  6 | 7, medium
regular-soldier      | s4 d2 |       |  6 | 2 |  5 | 7, medium
scorpion-giant       | s3 d1 |       | 12 | 4 |  5 |
troll                | s4 d4 |       | 12 | 4 |  0 |`
  .trim()
  .split("\n")
  .map((line) => line.split("|").map((cell) => cell.trim()));

function figuresOf({ stat }, fighter) {
  const attack = (label) => stat(fighter, label)?.match(/s\d+ d\d+/)[0] ?? "";
  const armour = stat(fighter, "Armour").split(" ")[0];
  const hitPoints = String(fighter.sheet.hitPoints);
  return [attack("Melee"), attack("Missile"), hitPoints, stat(fighter, "Body"), armour, stat(fighter, "Shield") ?? ""];
}

test("the bestiary is the 47 standard characters", () => {
  expect(PUBLISHED).toHaveLength(47);
  expect(mls.bestiary.map(bestiaryId)).toEqual(PUBLISHED.map(([id]) => id));
});

test.each(PUBLISHED)("%s has its published figures", (from, ...figures) => {
  const bench = lineUp({ one: { from } }, {});
  if (bench.one.sheet.passion) bench.rule(bench.one, "calm");
  expect(figuresOf(bench, bench.one)).toEqual(figures);
  expect(bench.stat(bench.one, "Character")).toBe(/leader|sergeant|boss/.test(from) ? "major" : "minor");
  expect(bench.stat(bench.one, "Attacks a turn")).toBeUndefined();
});

test.each([
  ["goblin-wolfrider", ["s3 d3", "", "8", "2", "0", ""]],
  ["ork-boar-rider", ["s3 d4", "", "10", "3", "0", ""]],
])("the mount of a %s has its published figures", (from, figures) => {
  const bench = lineUp({ one: { from } }, {});
  expect(figuresOf(bench, bench.oneMount)).toEqual(figures);
});

test.each([
  ["city-bowman", "1 (3 against impact)"],
  ["dwarf-warrior", "7 (4 against impact)"],
  ["knight", "10 (6 against impact)"],
  ["scorpion-giant", "5"],
])("armour against impact comes from the pieces: a %s has %s", (from, armour) => {
  const { one, stat } = lineUp({ one: { from } }, {});
  expect(stat(one, "Armour")).toBe(armour);
});

test("goblins, gnomes and halflings are small, ogres, trolls and giants large, and the large giant huge", () => {
  for (const [from] of PUBLISHED) {
    const large = /^(ogre|troll|giant)/.test(from) ? "large" : "normal";
    const size = from === "giant-large" ? "huge" : /goblin|gnome|halfling/.test(from) ? "small" : large;
    const { one, stat } = lineUp({ one: { from } }, {});
    expect([from, stat(one, "Size") ?? "normal"]).toEqual([from, size]);
  }
});

const WIELDERS = {
  Melee: {
    shortsword: /^(bandit|halfling-warrior|city-bowman|dwarf-crossbowman|gnome-arbalester)|(elf|goblin|ork)-archer/,
    sword: /^(barbarian|goblin-boss|knight|ork-sergeant|ork-warrior)/,
    axe: /^(dark-knight|dwarf-(fanatic|leader|warrior))/,
    spear: /elf-(leader|warrior)|goblin-warrior|regular-soldier/,
    halberd: /city-guard|(city|halfling|regular)-sergeant/,
    club: /^(giant|ogre|troll)/,
    lance: /rider/,
    pick: /miner/,
    hammer: /engineer/,
    knife: /halfling-archer/,
    bite: /centipede/,
    claws: /scorpion/,
  },
  Missile: {
    "light crossbow": /dark-elf-archer/,
    "medium crossbow": /crossbowman/,
    "heavy crossbow": /arbalester/,
    bow: /bandit|bowman|archer/,
  },
};

test.each(Object.entries(WIELDERS))("each standard character has its listed %s weapon", (label, wielders) => {
  for (const [from] of PUBLISHED) {
    const { one, stat } = lineUp({ one: { from } }, {});
    const listed = Object.keys(wielders).find((weapon) => wielders[weapon].test(from));
    expect([from, stat(one, label)?.replace(/ s\d.*/, "")]).toEqual([from, listed]);
  }
});

test("the scorpion's sting is d3, and a troll has no secondary weapon", () => {
  const { scorpion, troll, stat } = lineUp({ scorpion: { from: "scorpion-giant" }, troll: { from: "troll" } }, {});
  expect([stat(scorpion, "Secondary"), stat(troll, "Secondary")]).toEqual(["sting d3 (1d6+1d3)", undefined]);
});
