import { type Move, moveText } from "@affray/rules";
import { NUMBER_ENDS } from "../amounts.ts";
import type { ValueReader } from "../parsed-creature.ts";

/** From here up, a distance is read as a turn's: few creatures cover as much in a round. */
const LEAST_FEET_A_TURN = 60;

/** Rounded as in translated rulebooks. */
const METRES_A_FOOT = 0.3;

const FEET = String.raw` ?(?:'|ft\b\.?|feet\b)`;
const METRES = String.raw` ?(?:m|metres|meters)\b`;
const MOVE = new RegExp(
  String.raw`^(\d{1,3})${NUMBER_ENDS}(?:( ?"| inches)|(${FEET})|(${METRES}))?(?: ?(?:/|per |a ) ?(turn|round|rd)\b)?(?: ?\((\d{1,3})(?:${FEET}|${METRES})?\))?`,
  "i",
);

export const move: ValueReader = (value, creature) => {
  // A figure in brackets is a round's, even with no figure before it.
  const found = MOVE.exec(value.replace(/^\((\d+')\)/, "$1/rd"));
  if (!found) return undefined;
  const [typed, digits, inches, feet, metres, per, inBrackets] = found;
  const amount = metres ? Math.round(Number(digits) / METRES_A_FOOT) : Number(digits);
  const isDistance = (feet ?? metres) !== undefined || amount >= 30;
  const aThird = isDistance && Number(inBrackets) * 3 === Number(digits);
  let unit: Move["unit"] = "rate";
  if (per) unit = /turn/i.test(per) ? "feet a turn" : "feet a round";
  else if (aThird) unit = "feet a turn";
  else if (!inches && isDistance) {
    unit = amount >= LEAST_FEET_A_TURN ? "feet a turn" : "feet a round";
    creature.explain(`Move ${typed} is read as ${moveText({ amount, unit })}.`);
  }
  creature.block.move = { amount, unit };

  const rest = found.input.slice(typed.length);
  const otherWays = /^,? ?(?:\/|\(|(?:fl|sw|br|cl|jp|wb|fly|swim|burrow|climb)(?:ing)?\b)[^;|]*/i.exec(rest)?.[0] ?? "";
  if (otherWays || (inBrackets && !aThird)) creature.note("Move", typed + otherWays);
  return rest.slice(otherWays.length);
};
