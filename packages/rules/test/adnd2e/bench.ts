import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { duelOf, modifiersOf } from "../d20/bench.ts";

export { attackers, conditionsOf, feet, foe, friend, modifiersOf, only, stat } from "../d20/bench.ts";

/**
 * A level 1 fighter with a long sword, who needs 10 to hit, and an orc with a natural 1d6, who needs 9.
 * The first die in each script is initiative, for all whose order takes time.
 */
export const duel = duelOf(adnd2e);

export const BARE = { weapons: [] };
/** Gives the orc a long sword in place of its natural attack. */
export const SWORD = { weapons: ["long-sword"] };

/** The modifiers of the last round's first attack roll, or of its first roll under another rule. */
export function bonuses(fight, rule = "Attack") {
  return modifiersOf(fight.rolls(rule)[0]);
}

export function needed(fight, rule = "Attack") {
  return fight.rolls(rule)[0].needed;
}

/** Checks that an order is refused, and gives the reason, which is also what the prompt shows. */
export function refusal(fight, fighter, id, args = {}) {
  const action = fight.actions(fighter).find((action) => action.id === id);
  const picked = action.slots.flatMap(({ name, choices = [] }) => choices.filter(({ id }) => id === args[name]));
  const greyed = action.why ?? picked.find(({ why }) => why)?.why;
  try {
    fight.order(fighter, id, args);
  } catch ({ message }) {
    if (message === greyed) return message;
    throw new Error(`Refused with "${message}", but greyed with "${greyed}"`);
  }
  throw new Error(`${id} was allowed`);
}

export function place(fight, spots) {
  for (const [id, [x, y]] of Object.entries(spots)) fight.rule(fight[id], "place", { to: { x, y } });
}

/** A phrase as the referee reads it, with ids for names. */
export function wordsOf(phrase) {
  return phrase.map((part) => part.who ?? part.secret ?? part).join("");
}

/** What the last round's log says, apart from its rolls and wounds. */
export function notes(fight) {
  return fight.log.filter(({ type }) => type === "noted").map(({ text }) => wordsOf(text));
}
