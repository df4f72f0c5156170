import { type Dice, dice } from "../../kit/index.ts";

export const CLASSES = ["fighter", "cleric", "magic-user", "thief"] as const;
export type ClassName = (typeof CLASSES)[number];

/** Other words for the same thing, without spaces or hyphens. */
const SYNONYMS = new Map(
  Object.entries({
    fighter: ["fightingman", "warrior", "paladin", "ranger"],
    cleric: ["priest", "druid"],
    "magic-user": ["mage", "wizard", "mu", "illusionist"],
    thief: ["rogue", "bard"],
    none: ["noarmor", "noarmour", "unarmored", "unarmoured"],
    leather: ["leatherarmor", "leatherarmour"],
    "chain-mail": ["chain", "mail"],
    "plate-mail": ["plate"],
    dagger: ["knife"],
    "long-sword": ["sword", "broadsword", "scimitar"],
    "two-handed-sword": ["greatsword"],
    "battle-axe": ["axe"],
    "war-hammer": ["hammer"],
    quarterstaff: ["staff"],
    "pole-arm": ["glaive"],
    "short-bow": ["bow"],
    "light-crossbow": ["crossbow"],
    healing: ["potionofhealing", "healingpotion"],
  }).flatMap(([name, others]) => others.map((other) => [other, name] as const)),
);

/** The known name that was meant: "Long Sword", "longsword" and "sword" are all `long-sword`. */
export function meant<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  const bare = squashed(typed);
  const synonym = SYNONYMS.get(bare);
  return known.find((name) => squashed(name) === bare) ?? known.find((name) => name === synonym);
}

export function spoken(name: string): string {
  return name.replaceAll("-", " ");
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A class, or nothing for a creature. */
export function classOf(sheet: { class?: string }): ClassName | undefined {
  return sheet.class === undefined ? undefined : classNamed(sheet.class);
}

/** For dice that a schema has already checked. */
export const diceOf: (text: string) => Dice = remembered(dice);

const classNamed = remembered((typed) => meant(typed, CLASSES));

/** Sheets hold text, and a simulation reads the same few words millions of times. */
export function remembered<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= 1_000) known.clear();
    const fresh = read(text);
    known.set(text, fresh);
    return fresh;
  };
}

const squashed = remembered((name) => name.toLowerCase().replace(/[\s_'’-]/g, ""));
