import { ann, bo, referee, Table } from "../support/table.ts";

/** The loop is the same for every ruleset. These tests use `holmes`, whose round is the simplest: a d20, then a d6. */
export const hero = (name, dexterity, more = {}) => ({
  name,
  side: "party",
  player: true,
  hp: 20,
  sheet: { class: "fighter", level: 1, armorClass: 5, dexterity, weapons: ["long-sword"] },
  ...more,
});

export const monster = (name, dexterity, more = {}) => ({
  name,
  side: "foes",
  hp: 12,
  sheet: { hitDice: "1", armorClass: 4, dexterity, attacks: [{ name: "chill grasp", damage: "1d6" }] },
  ...more,
});

export const lobby = (combatants, more = {}) =>
  new Table({ ruleset: "holmes", options: { distance: 5 }, combatants, ...more });

/** A started fight, in contact. Ann plays Brenna and Bo plays Dorn, where they are present. */
export function fight(combatants = [hero("Brenna", 12), hero("Dorn", 11), monster("Ork", 9)], more = {}) {
  const table = lobby(combatants, more);
  for (const [seat, name] of [
    [ann, "Brenna"],
    [bo, "Dorn"],
  ]) {
    if (combatants.some((line) => line.name === name)) table.send(seat, { type: "claim", combatant: table.id(name) });
  }
  return table.send(referee, { type: "start" });
}

export const duel = (more) => fight([hero("Brenna", 12), monster("Ork", 9, more)]);

export function attack(table, name, target, more = {}) {
  return {
    type: "order",
    step: table.view.step,
    combatant: table.id(name),
    action: "attack",
    args: { target: table.id(target) },
    ...more,
  };
}

export const misses = { dice: (_, sides) => sides.map(() => 1) };
/** Every attack hits, for 3. */
export const hits = { dice: (_, sides) => sides.map((size) => (size === 20 ? 20 : 3)) };
export const resolve = { type: "resolve" };

export const rolls = (events) => events.filter(({ type }) => type === "rolled");
export const texts = (events) => events.map(({ text }) => text);
export const names = (view) => view.combatants.map(({ name }) => name);
