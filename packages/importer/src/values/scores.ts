import type { StatBlock } from "@affray/rules";
import type { ValueReader } from "../reading.ts";
import { numberOf, SIGNED } from "./amounts.ts";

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

/** No creature's bonus is this large without its sign being written. */
const LEAST_THAC0_TO_HIT = 10;

/** "To hit" is a bonus in some books, and THAC0 in others. */
export const attackBonus: ValueReader = (value, reading) => {
  if (!/^\d/.test(value) || Number.parseInt(value, 10) < LEAST_THAC0_TO_HIT)
    return whole("attackBonus")(value, reading);
  reading.convert("Its number to hit has no sign, so it is read as THAC0.");
  return thac0(value, reading);
};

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
