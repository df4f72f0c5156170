import { LIMITS } from "@affray/protocol";

/** `2d6+1d3+1` is `{ sides: [6, 6, 3], bonus: 1 }`. */
export interface Dice {
  readonly sides: readonly number[];
  readonly bonus: number;
}

/** For dice that the code itself writes, or that a schema has already checked. */
export function dice(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new RangeError(`"${text}" is not dice`);
  return parsed;
}

const TERM = /([+-])(?:(\d*)d)?(\d+)/y;

/** Reads `d6`, `2D12 + 2`, `1d6+1d3` or a bare number. Gives nothing for other text, or dice beyond the limits. */
export function parseDice(text: string): Dice | undefined {
  if (/\d\s+\d/.test(text)) return undefined;
  const terms = `+${text.replace(/\s/g, "").toLowerCase()}`;
  const sides: number[] = [];
  let bonus = 0;
  for (TERM.lastIndex = 0; TERM.lastIndex < terms.length; ) {
    const [, sign, count, digits] = TERM.exec(terms) ?? [];
    const size = Number(digits);
    if (!(size <= LIMITS.hitPoints)) return undefined;
    if (count === undefined) {
      bonus += sign === "-" ? -size : size;
      continue;
    }
    const times = count === "" ? 1 : Number(count);
    if (sign === "-" || times < 1 || size < 1) return undefined;
    if (size > LIMITS.dieSides || sides.length + times > LIMITS.diceCount) return undefined;
    sides.push(...Array<number>(times).fill(size));
  }
  return { sides, bonus };
}

export const DICE_RULE = `must be dice such as "2d6+1": at most ${LIMITS.diceCount}, of at most ${LIMITS.dieSides} sides, none subtracted`;

export function diceText({ sides, bonus }: Dice): string {
  const groups = [...new Set(sides)].map((size) => `${sides.filter((other) => other === size).length}d${size}`);
  if (groups.length === 0) return String(bonus);
  return groups.join("+") + (bonus ? signed(bonus) : "");
}

export function meanOf({ sides, bonus }: Dice): number {
  return sides.reduce((sum, size) => sum + (size + 1) / 2, bonus);
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}
