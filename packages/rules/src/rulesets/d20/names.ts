import { memoizeParser } from "./memoize.ts";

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
export function matchName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  const bare = normalised(typed);
  const synonym = SYNONYMS.get(bare);
  return known.find((name) => normalised(name) === bare) ?? known.find((name) => name === synonym);
}

/** A list of names, less the first that means `name`. */
export function withoutOne(list: readonly string[] | undefined, name: string, known: readonly string[]): string[] {
  const index = list?.findIndex((typed) => matchName(typed, known) === name);
  return list?.filter((_, other) => other !== index) ?? [];
}

export function withSpaces(name: string): string {
  return name.replaceAll("-", " ");
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A class, or nothing for a creature. */
export function classOf(sheet: { class?: string }): ClassName | undefined {
  return sheet.class === undefined ? undefined : classNamed(sheet.class);
}

const classNamed = memoizeParser((typed) => matchName(typed, CLASSES));

const normalised = memoizeParser((name) => name.toLowerCase().replace(/[\s_'’-]/g, ""));
