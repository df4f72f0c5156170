import type { SheetError } from "../../kit/index.ts";
import * as d20 from "../d20/index.ts";
import type { Draft } from "./schemas/sheet.ts";
import type { Adnd, Rules } from "./types.ts";

export function validateSheet(draft: Draft, rules: Rules): SheetError | undefined {
  return d20.validateNames(draft, rules) ?? validateSkills(draft, rules) ?? validateHands(draft, rules);
}

export function completeSheet(given: Draft, rules: Rules, roll: d20.SheetRoller): Adnd["sheet"] {
  const { hitDie, mounted } = rules.tables;
  const draft = d20.withDefaultWeapon(given);
  const needsHooves = draft.training === "warhorse" && !draft.attacks;
  const armed = needsHooves ? { ...draft, attacks: [d20.natural("hooves", mounted.hooves)] } : draft;
  return d20.withHitPoints(armed, d20.diceByClass(armed, hitDie), rules, roll);
}

/** A buckler leaves room in its hand for a small weapon. */
export function validateHands(draft: Draft, rules: Rules): SheetError | undefined {
  if (draft.shield !== "buckler" || !draft.offHand) return d20.validateHands(draft, rules);
  const { weapons } = rules.tables;
  if (weapons[d20.parseWeapon(draft.offHand, weapons)?.name ?? ""]?.size !== "small") {
    return { field: "offHand", message: "must be a small weapon, to share a hand with a buckler" };
  }
  return d20.validateHands({ ...draft, shield: false }, rules);
}

function validateSkills(draft: Draft, { tables }: Rules): SheetError | undefined {
  const { specialist, proficiencies = [] } = draft;
  const named = proficiencies.map((typed, index) => ({ field: `proficiencies[${index}]`, typed }));
  if (specialist !== undefined) named.unshift({ field: "specialist", typed: specialist });
  const unknown = named.find(({ typed }) => !d20.parseWeapon(typed, tables.weapons));
  if (unknown) return d20.unknownName(unknown.field, unknown.typed, "weapon", Object.keys(tables.weapons));
  const maySpecialise = specialist === undefined || d20.classOf(d20.withClass(draft)) === "fighter";
  return maySpecialise ? undefined : { field: "specialist", message: "is only for a fighter" };
}
