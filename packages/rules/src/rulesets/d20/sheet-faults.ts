import { DICE_RULE, didYouMean, parseDice, type SheetError } from "../../kit/index.ts";
import { armsOf, readWeapon } from "./arms.ts";
import { SPELL_NAMES } from "./magic-tables.ts";
import { CLASSES, meant } from "./names.ts";
import type { Draft } from "./schemas.ts";
import { spellLevel } from "./spell-slots.ts";
import type { Rules } from "./types.ts";

export function faultIn(draft: Draft, rules: Rules): SheetError | undefined {
  return faultInNames(draft, rules) ?? faultInHands(draft, rules);
}

export function faultInNames(draft: Draft, rules: Rules): SheetError | undefined {
  const { tables } = rules;
  const weapon = (field: string, typed: string | undefined) =>
    typed === undefined || readWeapon(typed, tables.weapons)
      ? undefined
      : unknown(field, typed, "weapon", Object.keys(tables.weapons));
  const each = (field: "scrolls" | "potions" | "spells", what: string, known: readonly string[]) =>
    (draft[field] ?? []).map((typed, index) => unknown(`${field}[${index}]`, typed, what, known));

  const faults = [
    unknown("class", draft.class, "class", CLASSES),
    unknown("armor", draft.armor, "armour", Object.keys(tables.armor)),
    ...(draft.weapons ?? []).map((typed, index) => weapon(`weapons[${index}]`, typed)),
    weapon("offHand", draft.offHand),
    ...(draft.attacks ?? []).flatMap((attack, index) => [
      weapon(`attacks[${index}].weapon`, attack.weapon),
      parseDice(attack.damage ?? "0") ? undefined : { field: `attacks[${index}].damage`, message: DICE_RULE },
    ]),
    ...each("potions", "potion", Object.keys(tables.potions)),
    ...each("scrolls", "spell", SPELL_NAMES),
    ...each("spells", "spell", SPELL_NAMES),
  ];
  return faults.find((fault) => fault !== undefined) ?? faultInSpells(draft, rules);
}

/** Whether a shield or a second weapon has a hand to hold it. */
export function faultInHands(draft: Draft, rules: Rules): SheetError | undefined {
  if (draft.shield && draft.offHand) {
    return { field: "shield", message: "cannot go with an off-hand weapon, which takes the same hand" };
  }
  const offHand = draft.offHand && readWeapon(draft.offHand, rules.tables.weapons);
  if (offHand && (offHand.row.hands === "two" || offHand.row.missileOnly)) {
    return { field: "offHand", message: "must be a one-handed melee weapon" };
  }
  const main = armsOf(draft, rules).find((arm) => arm.melee);
  if (!main?.twoHanded || main.attack || !(draft.shield || draft.offHand)) return undefined;
  return {
    field: draft.shield ? "shield" : "offHand",
    message: `cannot go with a ${main.label}, which takes both hands`,
  };
}

function faultInSpells(draft: Draft, rules: Rules): SheetError | undefined {
  const index = (draft.spells ?? []).findIndex((typed) => {
    const spell = meant(typed, SPELL_NAMES);
    return spell && spellLevel(draft, spell, rules) === undefined;
  });
  if (index < 0) return undefined;
  return { field: `spells[${index}]`, message: 'is not a spell of its class. Give it "spellSlots" to allow any' };
}

function unknown(field: string, typed: string | undefined, what: string, known: readonly string[]) {
  if (typed === undefined || meant(typed, known)) return undefined;
  return { field, message: `"${typed}" is not a known ${what}. ${didYouMean(typed, known)}`.trimEnd() };
}
