import { levelOf } from "../hit-dice.ts";
import { classOf, matchName } from "../names.ts";
import { SPELL_NAMES, type SpellName } from "../schemas/magic-tables.ts";
import type { Draft } from "../schemas/sheet.ts";
import { rowFor } from "../schemas/tables.ts";
import type { Fighter, Rules } from "../types.ts";

/** The level at which it may cast a spell, if at all. A sheet with slots of its own may cast any class's. */
export function spellLevel(sheet: Draft, spell: SpellName, { tables }: Rules): number | undefined {
  const { level } = tables.spells[spell];
  const caster = casterClass(sheet);
  return (caster && level[caster]) ?? (sheet.spellSlots && (level["magic-user"] ?? level.cleric));
}

export function spellsKnown(sheet: Draft, rules: Rules): SpellName[] {
  return (sheet.spells ? spellsAmong(sheet.spells) : SPELL_NAMES).filter((spell) => spellLevel(sheet, spell, rules));
}

export function spellsAmong(typed: readonly string[]): SpellName[] {
  return SPELL_NAMES.filter((spell) => typed.some((name) => matchName(name, SPELL_NAMES) === spell));
}

/** What is left of each spell level, from the first. */
export function slotsLeft({ sheet, state }: Fighter, { tables }: Rules): number[] {
  const caster = casterClass(sheet);
  const slots = sheet.spellSlots ?? (caster ? rowFor(tables.spellSlots[caster], levelOf(sheet)).slots : []);
  return slots.map((count, index) => Math.max(0, count - state.cast.filter((level) => level === index + 1).length));
}

function casterClass(sheet: Draft): "cleric" | "magic-user" | undefined {
  const name = classOf(sheet);
  return name === "cleric" || name === "magic-user" ? name : undefined;
}
