import type { Combatant } from "@affray/protocol/client";
import { badgesOf } from "../combatant/badges.ts";
import { healthText } from "../combatant/health.ts";

export function ariaLabelOf(combatant: Combatant): string {
  const { name, side, hp, fullHp, status } = combatant;
  const health = status === "fighting" && hp !== undefined ? `${hp} of ${fullHp} hit points` : healthText(combatant);
  return [name, side, health, ...badgesOf(combatant)].join(", ");
}

function splitNumber(name: string): [letters: string[], number: string] {
  const [, stem = name, number = ""] = name.trim().match(/^(.+) (\d{1,4})$/s) ?? [];
  return [Array.from(stem.trim()), number];
}

/** "Brenna" is Br, "The Miller" Mi and "Ork Warrior 3" O3. Beside a "Drunk 1", "Docker 1" is Do1. */
export function monogramsOf(names: readonly string[]): Map<string, string> {
  const split = names.map((name) => {
    const [letters, number] = splitNumber(name.replace(/^(the|an?) (?=\D)/i, ""));
    const initial = letters[0]?.toUpperCase() ?? "";
    return { name, number, initial, pair: initial + (letters[1] ?? "") };
  });
  const numbered = split.filter(({ number }) => number);
  return new Map(
    split.map(({ name, number, initial, pair }) => {
      const clashes = !number || numbered.some((other) => other.initial === initial && other.pair !== pair);
      return [name, `${clashes ? pair : initial}${number}`];
    }),
  );
}

/** Keeps the number, which is what tells one goblin from the next. */
export function shortened(name: string, most: number): string {
  if (name.length <= most) return name;
  const [letters, number] = splitNumber(name);
  const kept = letters.slice(0, Math.max(1, most - number.length - 2)).join("");
  return `${kept.trimEnd()}… ${number}`.trimEnd();
}
