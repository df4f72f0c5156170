import { type Dice, didYouMean, type SheetFault } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import type { Draft } from "./schemas.ts";
import type { Adnd, Fighter, Rules, State } from "./types.ts";

const CREATURE_DIE = 8;

export function faultIn(draft: Draft, rules: Rules): SheetFault | undefined {
  return d20.faultInNames(draft, rules) ?? faultInSkills(draft, rules) ?? faultInHands(draft, rules);
}

export function complete(given: Draft, rules: Rules, roll: (rule: string, dice: Dice) => number): Adnd["sheet"] {
  const draft = d20.equipped(given);
  const needsHooves = draft.training === "warhorse" && !draft.attacks;
  return {
    ...draft,
    ...(needsHooves && { attacks: [d20.natural("hooves", rules.tables.mounted.hooves)] }),
    hitPoints: draft.hitPoints ?? d20.hitPointsFrom(diceForHitPoints(draft, rules), rules, roll),
  };
}

export function freshState(): State {
  return {
    ...d20.freshState(),
    subdual: 0,
    bruises: 0,
    felled: false,
    boundAt: null,
    holding: null,
    held: null,
    shieldWear: 0,
    shieldDropped: false,
    breaths: 0,
  };
}

/** Holds end, breath returns and a dropped shield is picked up, but nothing heals or mends. */
export function carriedState(fighter: Fighter): State {
  const { subdual, bruises, felled, boundAt, shieldWear } = fighter.state;
  return { ...freshState(), ...d20.carriedState(fighter), subdual, bruises, felled, boundAt, shieldWear };
}

/** A buckler leaves room in its hand for a small weapon. */
export function faultInHands(draft: Draft, rules: Rules): SheetFault | undefined {
  if (draft.shield !== "buckler" || !draft.offHand) return d20.faultInHands(draft, rules);
  const { weapons } = rules.tables;
  if (weapons[d20.readWeapon(draft.offHand, weapons)?.name ?? ""]?.size !== "small") {
    return { field: "offHand", complaint: "must be a small weapon, to share a hand with a buckler" };
  }
  return d20.faultInHands({ ...draft, shield: false }, rules);
}

function faultInSkills(draft: Draft, { tables }: Rules): SheetFault | undefined {
  const { specialist, proficiencies = [] } = draft;
  const named = [
    ["specialist", specialist],
    ...proficiencies.map((typed, index) => [`proficiencies[${index}]`, typed]),
  ];
  for (const [field = "", typed] of named) {
    if (typed === undefined || d20.readWeapon(typed, tables.weapons)) continue;
    const hint = didYouMean(typed, Object.keys(tables.weapons));
    return { field, complaint: `"${typed}" is not a known weapon. ${hint}`.trimEnd() };
  }
  const maySpecialise = specialist === undefined || d20.classOf(d20.withClass(draft)) === "fighter";
  return maySpecialise ? undefined : { field: "specialist", complaint: "is only for a fighter" };
}

function diceForHitPoints(draft: Draft, { tables }: Rules): Dice {
  const name = d20.classOf(draft);
  if (!name) return d20.hitPointDice(d20.hitDiceOf(draft), CREATURE_DIE);
  return d20.hitPointDice({ count: d20.levelOf(draft), plus: 0 }, tables.hitDie[name]);
}
