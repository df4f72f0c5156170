import { arena } from "../support/arena.ts";

/**
 * A hero and an orc in contact, with hit points to spare. The hero has the higher Dexterity, and neither score
 * modifies anything. The hero needs 10 to hit, and so does the orc. `others` join them, each on the side it names.
 */
export function duelOf(ruleset) {
  return ({ hero = {}, orc = {}, others = {}, ...options } = {}) =>
    arena(
      ruleset,
      {
        hero: { side: "party", sheet: { class: "fighter", dexterity: 12, hitPoints: 30, ...hero } },
        orc: { side: "foes", sheet: { hitDice: "1", dexterity: 9, hitPoints: 30, ...orc } },
        ...others,
      },
      { distance: 5, ...options },
    );
}

export function foe(sheet = {}) {
  return { side: "foes", sheet: { dexterity: 8, hitPoints: 30, ...sheet } };
}

export function friend(sheet = {}) {
  return { side: "party", sheet: { class: "fighter", dexterity: 11, hitPoints: 30, ...sheet } };
}

/** Who made each attack roll of the last round, in order. */
export function attackers(fight) {
  return fight.rolls("Attack").map(({ by }) => by.id);
}

export function modifiersOf(roll) {
  return Object.fromEntries(roll.modifiers.map(({ reason, value }) => [reason, value]));
}

export function feet(a, b) {
  return Math.round(Math.hypot(a.state.at.x - b.state.at.x, a.state.at.y - b.state.at.y));
}

export function conditionsOf(fighter) {
  return fighter.conditions.map(({ name }) => name);
}

export function stat(fight, fighter, label) {
  return fight.describe(fighter).stats.find((stat) => stat.label === label)?.value;
}

/** Plays a round in which everyone waits but those given an order, as `[action, args]`. */
export function only(fight, orders, script = {}) {
  for (const fighter of fight.board.fighters) {
    if (fighter.status === "fighting") fight.order(fighter, ...(orders[fighter.id] ?? ["wait"]));
  }
  fight.play(script);
}

/** A phrase with ids for names, and with each secret's `secret` or `otherwise`. */
export function wordsOf(phrase, side) {
  return phrase.map((part) => part.who ?? part[side] ?? part).join("");
}

/** What was told under one rule's name in the last round, to one who knows every number and to one who knows none. */
export function told(fight, rule) {
  const notes = fight.log.filter((happening) => happening.type === "noted" && happening.rule === rule);
  return {
    referee: notes.map(({ text }) => wordsOf(text, "secret")),
    public: notes.filter(({ secretOf }) => !secretOf).map(({ text }) => wordsOf(text, "otherwise")),
  };
}

/** One action of the prompt. */
export function offer(fight, fighter, action) {
  return fight.actions(fighter).find(({ id }) => id === action);
}

export function slotOf(fight, fighter, action, slot) {
  return offer(fight, fighter, action).slots.find(({ name }) => name === slot);
}

/** What the prompt says beside each choice of one slot. */
export function detailsOf(fight, fighter, action, slot) {
  return Object.fromEntries(slotOf(fight, fighter, action, slot).choices.map(({ id, detail }) => [id, detail]));
}

/** Puts each of these on its point, given as `[x, y]`. */
export function laidOut(fight, places) {
  for (const [id, [x, y]] of Object.entries(places)) fight.rule(fight[id], "place", { to: { x, y } });
  return fight;
}
