import type { Attack, CommonDraft } from "./schemas.ts";

/** A line of a bestiary whose sheet suits any of the d20 games. */
export interface Beast {
  name: string;
  sheet: CommonDraft;
}

export const PERSON: CommonDraft = { kind: "person" };
export const RAIDER: CommonDraft = { kind: "person", evil: true };
export const GIANT: CommonDraft = { kind: "giant", evil: true };
export const UNDEAD: CommonDraft = { kind: "undead", evil: true };
export const GHOULISH: Attack = { paralysis: true, sparesElves: true };

/** A party that is ready to play under any of the d20 games. */
export const ADVENTURERS: readonly Beast[] = [
  {
    name: "Fighter",
    sheet: {
      class: "fighter",
      level: 3,
      strength: 15,
      dexterity: 11,
      armor: "chain-mail",
      shield: true,
      weapons: ["long-sword", "dagger"],
      potions: ["healing"],
    },
  },
  {
    name: "Archer",
    sheet: {
      class: "fighter",
      level: 3,
      strength: 12,
      dexterity: 15,
      armor: "leather",
      weapons: ["long-bow", "short-sword"],
      ammunition: 20,
    },
  },
  {
    name: "Cleric",
    sheet: {
      class: "cleric",
      level: 4,
      strength: 12,
      dexterity: 9,
      armor: "chain-mail",
      shield: true,
      weapons: ["mace"],
    },
  },
  {
    name: "Magic-User",
    sheet: {
      class: "magic-user",
      level: 3,
      strength: 9,
      dexterity: 12,
      weapons: ["dagger", "sling"],
      scrolls: ["shield"],
    },
  },
  {
    name: "Thief",
    sheet: {
      class: "thief",
      level: 3,
      strength: 10,
      dexterity: 16,
      armor: "leather",
      weapons: ["short-sword", "short-bow"],
      ammunition: 20,
    },
  },
];

export function creature(
  name: string,
  armorClass: number,
  hitDice: string,
  move: number,
  attacks: Attack[],
  more: CommonDraft = {},
): Beast {
  return { name, sheet: { armorClass, hitDice, move, attacks, ...more } };
}

export function natural(name: string, damage: string, more: Attack = {}): Attack {
  return { name, damage, ...more };
}

export function armed(weapon: string, damage: string): Attack[] {
  return [{ weapon, damage }];
}
