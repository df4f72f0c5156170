import type { Combatant } from "@affray/protocol/client";
import { healthText } from "../combatant/health.ts";
import { marksOf } from "../combatant/marks.ts";

export function spokenOf(combatant: Combatant): string {
  const { name, side, hp, fullHp, status } = combatant;
  const health = status === "fighting" && hp !== undefined ? `${hp} of ${fullHp} hit points` : healthText(combatant);
  return [name, side, health, ...marksOf(combatant)].join(", ");
}

function splitNumber(name: string): [letters: string[], number: string] {
  const [, stem = name, number = ""] = name.trim().match(/^(.+) (\d{1,4})$/s) ?? [];
  return [Array.from(stem.trim()), number];
}

/** "Brenna" is Br, and "Ork Warrior 3" is O3. */
export function monogramOf(name: string): string {
  const [letters, number] = splitNumber(name);
  return number ? `${letters[0]}${number}` : letters.slice(0, 2).join("");
}

/** Keeps the number, which is what tells one goblin from the next. */
export function shortened(name: string, most: number): string {
  if (name.length <= most) return name;
  const [letters, number] = splitNumber(name);
  const kept = letters.slice(0, Math.max(1, most - number.length - 2)).join("");
  return `${kept.trimEnd()}… ${number}`.trimEnd();
}
