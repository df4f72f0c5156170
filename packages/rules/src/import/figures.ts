import { dice, meanOf } from "../kit/dice.ts";
import { type Move, moveText, type StatBlock } from "../kit/stat-block.ts";
import { AMOUNT, diceFor } from "./amounts.ts";
import type { ValueReader } from "./reading.ts";

/** A descending armour class and its ascending twin add up to this. Games that start from 10 make it one more. */
const BOTH_CLASSES = 19;
const WORST_DESCENDING = 10;
/** No rate is this high, and few creatures cover as much in a round. */
const LEAST_FEET_A_TURN = 60;

const ENDS = String.raw`(?!\d|[.,]\d+$|\.\d|d\d)`;
const SIGNED = String.raw`(?:[+-] ?)?\d{1,3}${ENDS}`;
const numberOf = (typed = "") => Number(typed.replace(" ", "")) + 0;

const ARMOR_CLASS = new RegExp(
  String.raw`^\[?(${SIGNED})\]?(?: ?(?:\[ ?(${SIGNED}) ?\]|\((${SIGNED})\)|/ ?(${SIGNED})))?`,
);

export const armorClass: ValueReader = (value, reading) => {
  const found = ARMOR_CLASS.exec(value);
  if (!found) return undefined;
  const first = numberOf(found[1]);
  const other = found[2] ?? found[3] ?? found[4];
  const [low, high] = [Math.min(first, numberOf(other)), Math.max(first, numberOf(other))];
  const twins = other !== undefined && high >= WORST_DESCENDING && [0, 1].includes(low + high - BOTH_CLASSES);
  const rest = value.slice(found[0].length);

  if (twins) reading.block.armorClass = low;
  else if (first > WORST_DESCENDING) ascendingClass(String(first), reading);
  else reading.block.armorClass = first;

  const more =
    /^(?: ?\(\D[^)]*\))?(?:(?:,| or| ?\/) ?-?\d+(?: ?\[\d+\])?(?: ?\(\D[^)]*\)|(?= ?(?:[,;/]|$))))*/.exec(rest)?.[0] ??
    "";
  const several = (other !== undefined && !twins) || /\d/.test(more);
  if (several) reading.converted.push(`Of several armour classes, the first is used: ${first}.`);
  if (several || more) reading.remark("Armour class", found[0] + more);
  return rest.slice(more.length);
};

export const ascendingClass: ValueReader = (value, reading) => {
  const [typed] = /^\d{1,2}(?!\d)/.exec(value) ?? [];
  if (!typed) return undefined;
  if (reading.block.armorClass === undefined) {
    reading.block.armorClass = BOTH_CLASSES - Number(typed);
    reading.converted.push(
      `Armour class ${typed} is read as ascending, which is ${reading.block.armorClass} descending.`,
    );
  }
  return value.slice(typed.length);
};

const POINTS_FOR_DICE = /^(\d{1,2}(?:(?: ?- ?|d)\d{1,2})?) ?(?:hp|hit points?)\b(?![.:]? ?\d)/i;
const HIT_DICE =
  /^(?:(1\/[2-8]|0?[.,]5)|(\d{0,2}d\d{1,2}|\d{1,2})(?: ?([+-]) ?(\d{1,2}))?)(?!\d|[.,]\d|d\d)(?: ?(?:hd|hit dice)\b)?/i;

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
  if (fraction) reading.block.hitDice = fraction.includes("/") ? fraction : "1/2";
  else if (!whole) return undefined;
  else if (sign === "-" && Number(plus) > Math.max(3, Number(whole))) {
    reading.block.hitDice = whole;
    reading.converted.push(`Hit Dice "${typed}" cannot be a subtraction, so the lower number is used.`);
    reading.remark("Hit Dice", typed);
  } else reading.block.hitDice = whole + sign + plus;
  return value.slice(typed.length);
};

const PRESENT_AND_FULL = /^(-?\d{1,4}) ?(?:\/|of) ?(\d{1,4})(?! ?[/\d])/i;
const ROLLED = new RegExp(`^${AMOUNT}`, "iu");
const LISTED =
  /^\d{1,4}(?![.]?\d| ?x ?\d)(?:(?: ?[,/] ?(?:and )?| and | & | )\d{1,4}(?= ?(?:[,;/)]|\.(?!\d)|$|and |& |each)| \d+\b))*/i;
const AFTER_POINTS = /^ ?(?:hp|hit points)?(?: ?\(?(?:each|ea\b\.?|apiece)\)?)?/i;

export const hitPoints: ValueReader = (value, reading) => {
  const { block } = reading;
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
    reading.converted.push(`Hit points "${rolled}" are taken at their average, ${block.hitPoints}.`);
  } else block.hitPoints = typed.split(/\D+/).map(Number);
  return value.slice(typed.length).replace(AFTER_POINTS, "");
};

/** Beside the full number, plain "hit points" are those that it has now. */
export const presentHitPoints: ValueReader = (value, reading) => {
  const [typed] = /^-?\d{1,4}(?![.,]?\d)/.exec(value) ?? [];
  if (!typed) return undefined;
  reading.presentHitPoints = Number(typed);
  return value.slice(typed.length);
};

const FEET = String.raw` ?(?:'|ft\b\.?|feet\b)`;
const MOVE = new RegExp(
  String.raw`^(\d{1,3})${ENDS}(?:( ?"| inches)|(${FEET}))?(?: ?(?:/|per |a ) ?(turn|round|rd)\b)?(?: ?\((\d{1,3})(?:${FEET})?\))?`,
  "i",
);

export const move: ValueReader = (value, reading) => {
  // Alone, the figure in brackets is still the one for a round.
  const found = MOVE.exec(value.replace(/^\((\d+')\)/, "$1/rd"));
  if (!found) return undefined;
  const [typed, digits, inches, feet, per, inBrackets] = found;
  const amount = Number(digits);
  const aThird = Number(inBrackets) * 3 === amount && (amount >= 30 || feet !== undefined);
  let unit: Move["unit"] = "rate";
  if (per) unit = /turn/i.test(per) ? "feet a turn" : "feet a round";
  else if (aThird) unit = "feet a turn";
  else if (!inches && (feet || amount >= 30)) {
    unit = amount >= LEAST_FEET_A_TURN ? "feet a turn" : "feet a round";
    reading.converted.push(`Move ${typed} is read as ${moveText({ amount, unit })}.`);
  }
  reading.block.move = { amount, unit };

  const rest = found.input.slice(typed.length);
  const otherWays = /^,? ?(?:\/|\(|(?:fl|sw|br|cl|jp|wb|fly|swim|burrow|climb)(?:ing)?\b)[^;|]*/i.exec(rest)?.[0] ?? "";
  if (otherWays || (inBrackets && !aThird)) reading.remark("Move", typed + otherWays);
  return rest.slice(otherWays.length);
};

export const morale: ValueReader = (value, reading) => {
  const found = /^(?:[a-z ]{3,12}\( ?)?(\d{1,2})(?!\d| ?%)(?: ?- ?(\d{1,2}))?\)?/i.exec(value);
  if (!found) return undefined;
  reading.block.morale = [found[1], found[2]].filter(Boolean).map(Number);
  const rest = value.slice(found[0].length);
  const proviso = /^ ?\([^)]*\)/.exec(rest)?.[0] ?? "";
  if (proviso) reading.remark("Morale", found[0] + proviso);
  return rest.slice(proviso.length);
};

export const thac0: ValueReader = (value, { block }) => {
  const found = /^(-?\d{1,2})(?!\d)(?: ?[[(]([+-]?\d{1,2})[\])])?/.exec(value);
  if (!found) return undefined;
  block.thac0 = Number(found[1]);
  if (found[2]) block.attackBonus = Number(found[2]);
  return value.slice(found[0].length);
};

type NumberField = { [Field in keyof StatBlock]-?: number extends StatBlock[Field] ? Field : never }[keyof StatBlock];

const WHOLE = new RegExp(String.raw`^(${SIGNED})(?:st|nd|rd|th)?(?: ?\([+-]?\d\))?(?: (?:str|dex|armou?r)\b)?`, "i");

/** A number, less the modifier that may stand beside it: "16 (+2)". */
export function whole(field: NumberField): ValueReader {
  return (value, { block }) => {
    const found = WHOLE.exec(value);
    if (!found) return undefined;
    block[field] = numberOf(found[1]);
    return value.slice(found[0].length);
  };
}

/** An ability's score. With a sign it is a modifier, which says too little. */
export function score(field: NumberField): ValueReader {
  return (value, reading) => (/^[1-9]/.test(value) ? whole(field)(value, reading) : undefined);
}

export const strength: ValueReader = (value, reading) => {
  const found = /^18 ?[/(] ?(\d{2,3})%?\)?/.exec(value);
  if (!found) return score("strength")(value, reading);
  Object.assign(reading.block, { strength: 18, exceptionalStrength: Number(found[1]) || 100 });
  return value.slice(found[0].length);
};
