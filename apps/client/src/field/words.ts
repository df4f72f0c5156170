import type { Combatant, Condition, Health } from "@affray/protocol/client";

const SHARE_OF: Record<Health, number> = { unhurt: 1, hurt: 0.7, "badly hurt": 0.4, "near death": 0.15 };

/** How much health is left, from 0 to 1: exact where the numbers are known, and otherwise as the words suggest. */
export function healthShare({ hp, fullHp, health, status }: Combatant): number {
  if (status === "dead") return 0;
  return hp !== undefined && fullHp ? Math.min(1, Math.max(0, hp / fullHp)) : SHARE_OF[health];
}

export function isGone({ status }: Combatant): boolean {
  return status === "dead" || status === "fled";
}

export function healthGrade(combatant: Combatant): "good" | "fair" | "poor" {
  const share = healthShare(combatant);
  if (share > 0.6) return "good";
  return share > 0.3 ? "fair" : "poor";
}

export function healthText({ hp, fullHp, health, status }: Combatant): string {
  if (status !== "fighting") return status;
  return hp === undefined ? health : `${hp} / ${fullHp}`;
}

export function conditionText({ name, rounds }: Condition): string {
  return rounds ? `${name} (${rounds})` : name;
}

/** All that is worth a mark on its token. */
export function marksOf({ tags, conditions, hidden }: Combatant): string[] {
  return [...(hidden ? ["hidden"] : []), ...tags, ...conditions.map(conditionText)];
}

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

/** The players' side first, then the others as listed. */
export function sidesOf(combatants: readonly { side: string; player?: boolean }[]): string[] {
  return [...new Set([...combatants.filter(({ player }) => player), ...combatants].map(({ side }) => side))];
}

const SIDE_COLOURS = 4;

/** Sets `--side` to the side's colour. */
export function sideClass(sides: readonly string[], side: string): string {
  return `side-${sides.indexOf(side) % SIDE_COLOURS}`;
}
