import { LIMITS } from "@affray/protocol";
import { DICE_RULE, type Dice, didYouMean, meanOf, parseDice, type SheetFault } from "../../kit/index.ts";
import { armsOf, readWeapon } from "./arms.ts";
import { CLASSES, meant } from "./names.ts";
import type { Draft } from "./schemas.ts";
import { spellLevel } from "./slots.ts";
import { SPELL_NAMES } from "./tables.ts";
import type { Rules, State } from "./types.ts";

export function faultIn(draft: Draft, rules: Rules): SheetFault | undefined {
  return faultInNames(draft, rules) ?? faultInHands(draft, rules);
}

export function faultInNames(draft: Draft, rules: Rules): SheetFault | undefined {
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
      parseDice(attack.damage ?? "0") ? undefined : { field: `attacks[${index}].damage`, complaint: DICE_RULE },
    ]),
    ...each("potions", "potion", Object.keys(tables.potions)),
    ...each("scrolls", "spell", SPELL_NAMES),
    ...each("spells", "spell", SPELL_NAMES),
  ];
  return faults.find((fault) => fault !== undefined) ?? faultInSpells(draft, rules);
}

/** Whether a shield or a second weapon has a hand to hold it. */
export function faultInHands(draft: Draft, rules: Rules): SheetFault | undefined {
  if (draft.shield && draft.offHand) {
    return { field: "shield", complaint: "cannot go with an off-hand weapon, which takes the same hand" };
  }
  const offHand = draft.offHand && readWeapon(draft.offHand, rules.tables.weapons);
  if (offHand && (offHand.row.hands === "two" || offHand.row.missileOnly)) {
    return { field: "offHand", complaint: "must be a one-handed melee weapon" };
  }
  const main = armsOf(draft, rules).find((arm) => arm.melee);
  if (!main?.twoHanded || main.attack || !(draft.shield || draft.offHand)) return undefined;
  return {
    field: draft.shield ? "shield" : "offHand",
    complaint: `cannot go with a ${main.label}, which takes both hands`,
  };
}

function faultInSpells(draft: Draft, rules: Rules): SheetFault | undefined {
  const index = (draft.spells ?? []).findIndex((typed) => {
    const spell = meant(typed, SPELL_NAMES);
    return spell && spellLevel(draft, spell, rules) === undefined;
  });
  if (index < 0) return undefined;
  return { field: `spells[${index}]`, complaint: 'is not a spell of its class. Give it "spellSlots" to allow any' };
}

function unknown(field: string, typed: string | undefined, what: string, known: readonly string[]) {
  if (typed === undefined || meant(typed, known)) return undefined;
  return { field, complaint: `"${typed}" is not a known ${what}. ${didYouMean(typed, known)}`.trimEnd() };
}

/** A level with neither class nor Hit Dice is a fighter's. */
export function withClass<D extends Draft>(draft: D): D {
  const implied = draft.level !== undefined && draft.class === undefined && draft.hitDice === undefined;
  return implied ? { ...draft, class: "fighter" } : draft;
}

export function hitPointsFrom(dice: Dice, rules: Rules, roll: (rule: string, dice: Dice) => number): number {
  const points = rules.options.rollHitPoints ? roll("Hit points", dice) : Math.ceil(meanOf(dice));
  return Math.min(Math.max(points, 1), LIMITS.hitPoints);
}

export function freshState(): State {
  return {
    at: { x: 0, y: 0 },
    placed: false,
    target: null,
    aim: "melee",
    wielding: null,
    dropped: [],
    loadedIn: 0,
    cast: [],
    burns: 0,
  };
}

/** Weapons are picked up between fights, but spells stay spent. */
export function carriedState({ state }: { state: State }): State {
  return { ...freshState(), cast: [...state.cast], burns: state.burns };
}
