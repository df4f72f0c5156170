import { type ClassName, classOf } from "./names.ts";
import type { Attack, Draft } from "./schemas.ts";
import { withClass } from "./sheet.ts";

export interface Entry {
  name: string;
  sheet: Draft;
}

/** A party that is ready to play under any of the d20 games. */
export const ADVENTURERS: readonly Entry[] = [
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

const USUAL_WEAPONS: Record<ClassName, string[]> = {
  fighter: ["long-sword"],
  cleric: ["mace"],
  "magic-user": ["dagger"],
  thief: ["short-sword"],
};

/** A character whose sheet says nothing of weapons has its class's usual one. An empty list means none. */
export function equipped<D extends Draft>(given: D): D {
  const draft = withClass(given);
  const name = classOf(draft);
  return name && !draft.weapons && !draft.attacks ? { ...draft, weapons: USUAL_WEAPONS[name] } : draft;
}

/** One line of a bestiary. */
export function creature(
  name: string,
  armorClass: number,
  hitDice: string,
  move: number,
  attacks: Attack[],
  more: Draft = {},
): Entry {
  return { name, sheet: { armorClass, hitDice, move, attacks, ...more } };
}

export function natural(name: string, damage: string, more: Attack = {}): Attack {
  return { name, damage, ...more };
}
