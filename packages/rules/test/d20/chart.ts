import { arena } from "../support/arena.ts";
import { duelOf, only, stat } from "./bench.ts";

/** The numbers that a sheet needs against armour classes 9 down to 2, each read from a real attack roll. */
export function rowOf(ruleset, sheet, armorClasses = [9, 8, 7, 6, 5, 4, 3, 2]) {
  return armorClasses.map((armorClass) => {
    const fight = duelOf(ruleset)({ hero: { class: null, ...sheet }, orc: { armorClass, needs: "magic" } });
    only(fight, { hero: ["attack"] }, ruleset.id === "underworld" ? { hero: [6, 1], orc: [1] } : { hero: [1] });
    return fight.rolls("Attack")[0].needed;
  });
}

/** What a sheet needs to save against poison, wands, stone, breath and spells. */
export function savesOf(ruleset, sheet) {
  const fight = duelOf(ruleset)({ hero: { class: null, ...sheet } });
  return ["poison", "wands", "stone", "breath", "spells"].map((against) => {
    fight.rule(fight.hero, "save", { against }, { hero: [10] });
    return fight.rolls("Saving throw")[0].needed;
  });
}

/** Eight numbers that climb by one, none under 1. */
export function run(first) {
  return Array.from({ length: 8 }, (_, index) => Math.max(1, first + index));
}

/** A bestiary's line as the referee sees it: armour class, Hit Dice, feet a round, attack and any special defences. */
export function lineOf(ruleset, from) {
  const fight = arena(ruleset, { one: { side: "a", from, sheet: { dexterity: 9 } } });
  const labels = [
    "Armour class",
    "Defence",
    "Hit Dice",
    "Move",
    "Attack",
    "Harmed only by",
    "Half damage from",
    "Regeneration",
  ];
  return labels.flatMap((label) => stat(fight, fight.one, label) ?? []).join("; ");
}
