import { dice, meanOf } from "@affray/rules";
import type { Reading, ValueReader } from "../reading.ts";
import { AMOUNT, diceFor } from "./amounts.ts";

const POINTS_FOR_DICE = /^(\d{1,2}(?:(?: ?- ?|d)\d{1,2})?) ?(?:hp|hit points?)\b(?![.:]? ?\d)/i;
const HIT_DICE =
  /^(?:(1\/[2-8]|0?[.,]2?5)|(\d{0,2}d\d{1,2}|\d{1,2})(?: ?([+-]) ?(\d{1,2}))?)(?!\d|[.,]\d|d\d)(?: ?(?:hd|hit dic?e)\b)?/i;

export const hitDice: ValueReader = (value, reading) => {
  const points = POINTS_FOR_DICE.exec(value);
  const few = points && reading.dice("Hit points", points[1] ?? "");
  if (points && few) {
    reading.block.hitDice = few.includes("d") ? few : "1/2";
    if (!few.includes("d")) reading.block.hitPoints = [Number(few)];
    return value.slice(points[0].length);
  }

  const found = HIT_DICE.exec(value);
  if (!found) return undefined;
  const [typed, fraction, count = "", sign = "", plus = ""] = found;
  const whole = diceFor(count);
  if (fraction)
    reading.block.hitDice = fraction.includes("/") ? fraction : `1/${1 / Number(fraction.replace(",", "."))}`;
  else if (!whole) return undefined;
  else if (sign === "-" && Number(plus) > Math.max(3, Number(whole))) {
    reading.block.hitDice = whole;
    reading.convert(`Hit Dice "${typed}" cannot be a subtraction, so the lower number is used.`);
    reading.remark("Hit Dice", typed);
  } else reading.block.hitDice = whole + sign + plus;
  return value.slice(typed.length);
};

const PRESENT_AND_FULL = /^(-?\d{1,4}) ?(?:\/|of) ?(\d{1,4})(?! ?[/\d])/i;
const ROLLED = new RegExp(`^${AMOUNT}`, "iu");
const LISTED =
  /^\d{1,4}(?![.]?\d| ?x ?\d)(?:(?: ?[,/] ?(?:and )?| and | & | )\d{1,4}(?= ?(?:[,;/)]|\.(?!\d)|$|and |& |each|hp)| \d+\b))*/i;
const AFTER_POINTS = /^ ?(?:hp|hit points)?(?: ?\(?(?:each|ea\b\.?|apiece)\)?)?/i;

/** In a list, "12 (x2)" is two of them, and "9 (leader)" is one. */
const WHOSE = /\b(\d{1,4}) \([a-z ]+\)(?=, ?\d)/gi;
const REPEATED = /\b(\d{1,4}) ?\(x ?([1-9]\d?)\)/g;

export const hitPoints: ValueReader = (given, reading) => {
  const { block } = reading;
  const value = withoutThousandsMark(given, reading)
    .replace(REPEATED, (_, points, times) => Array(Number(times)).fill(points).join(", "))
    .replace(WHOSE, (typed, points) => {
      reading.remark("Hit points", typed);
      return points;
    });
  const pair = reading.count === 2 ? null : PRESENT_AND_FULL.exec(value);
  const rolled = ROLLED.exec(value)?.[0];
  const typed = pair?.[0] ?? rolled ?? LISTED.exec(value)?.[0];
  if (typed === undefined) return undefined;

  if (pair) {
    reading.presentHitPoints = Number(pair[1]);
    block.hitPoints = [Number(pair[2])];
  } else if (rolled) {
    const points = diceFor(rolled);
    if (!points) return undefined;
    block.hitPoints = [Math.max(1, Math.ceil(meanOf(dice(points))))];
    reading.convert(`Hit points "${rolled}" are taken at their average, ${block.hitPoints}.`);
  } else block.hitPoints = typed.split(/\D+/).map(Number);
  return value.slice(typed.length).replace(AFTER_POINTS, "");
};

/** Beside the full number, plain "hit points" are those that it has now. */
export const presentHitPoints: ValueReader = (given, reading) => {
  const value = withoutThousandsMark(given, reading);
  const [typed] = /^-?\d{1,4}(?![.,]?\d)/.exec(value) ?? [];
  if (!typed) return undefined;
  reading.presentHitPoints = Number(typed);
  return value.slice(typed.length);
};

/** Unless there are two of them, "1,200" is one number and no list. */
function withoutThousandsMark(value: string, reading: Reading): string {
  if (reading.count === 2) return value;
  return value.replace(/^(\d)[,. ](\d{3})(?![,. ]*\d)/, (typed, thousands, rest) => {
    reading.convert(`Hit points "${typed}" are read as ${thousands}${rest}.`);
    return thousands + rest;
  });
}
