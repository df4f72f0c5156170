import { type Creature, check, type Line, ok, type Result, refused } from "@affray/protocol";
import type { Dice } from "../kit/dice.ts";
import type { Fighter } from "../kit/fighter.ts";
import { didYouMean } from "../kit/nearest.ts";
import type { Beast, Kit, Ruleset } from "../kit/ruleset.ts";
import type { Rules } from "../kit/scene.ts";

/** A creature whose sheet has been checked, but not yet completed: each of a kind rolls its own hit points. */
export interface Recruit {
  name: string;
  draft: Kit["draft"];
  wounds: number;
}

export interface Mounted extends Recruit {
  mount?: Recruit;
}

/** "Giant, Large (18ft)" is `giant-large-18ft`. */
export function bestiaryId(beast: Beast): string {
  return (
    beast.name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? ""
  );
}

/** Reads a line's creature and its mount. A refusal names the field, starting from `field`. */
export function readCreature(ruleset: Ruleset, rules: Rules, line: Omit<Line, "side">, field: string): Result<Mounted> {
  const beast = lookUp(ruleset, line.from, field);
  if (!beast.ok) return beast;
  const rider = recruit(ruleset, rules, line, beast.value, field);
  if (!rider.ok || line.mount === null || !(line.mount ?? beast.value?.mount)) return rider;

  const steed =
    line.mount?.from === undefined ? ok(beast.value?.mount) : lookUp(ruleset, line.mount.from, `${field}.mount`);
  if (!steed.ok) return steed;
  const mount = recruit(ruleset, rules, line.mount ?? {}, steed.value, `${field}.mount`);
  return mount.ok ? ok({ ...rider.value, mount: mount.value }) : mount;
}

export function checkSheet(ruleset: Ruleset, rules: Rules, sheet: unknown, field: string): Result<Kit["draft"]> {
  const checked = check(ruleset.sheetSchema, sheet, field);
  if (!checked.ok) return checked;
  const fault = ruleset.faultIn(checked.value, rules);
  if (!fault) return ok(checked.value);
  return refused("invalid", `${field}.${fault.field} ${fault.complaint}${/[.?]$/.test(fault.complaint) ? "" : "."}`);
}

/** Makes a fighter of a recruit, rolling whatever its sheet leaves to the dice. */
export function enlist(
  ruleset: Ruleset,
  rules: Rules,
  { draft, wounds }: Recruit,
  { id, side, player }: Pick<Fighter, "id" | "side" | "player">,
  roll: (rule: string, dice: Dice) => number,
): Fighter {
  const sheet = ruleset.complete(draft, rules, roll);
  const state = ruleset.freshState(sheet, rules);
  return {
    id,
    side,
    player,
    sheet,
    wounds: Math.min(wounds, sheet.hitPoints - 1),
    status: "fighting",
    conditions: [],
    mount: null,
    state,
    taken: 0,
    dealt: 0,
  };
}

function lookUp(ruleset: Ruleset, id: string | undefined, field: string): Result<Beast | undefined> {
  if (id === undefined) return ok(undefined);
  const beast = ruleset.bestiary.find((beast) => bestiaryId(beast) === id);
  if (beast) return ok(beast);
  const hint = didYouMean(id, ruleset.bestiary.map(bestiaryId));
  return refused("invalid", `${field}.from: the ${ruleset.id} bestiary has no "${id}". ${hint}`);
}

function recruit(
  ruleset: Ruleset,
  rules: Rules,
  creature: Creature,
  beast: Beast | undefined,
  field: string,
): Result<Recruit> {
  if (!beast && !creature.sheet) return refused("invalid", `${field} needs "from" (a bestiary id) or a "sheet".`);
  const sheet = overridden(beast?.sheet ?? {}, { ...creature.sheet, ...(creature.hp && { hitPoints: creature.hp }) });
  const draft = checkSheet(ruleset, rules, sheet, `${field}.sheet`);
  if (!draft.ok) return draft;
  const { name = beast?.name ?? "Combatant", wounds = 0 } = creature;
  if (wounds >= (draft.value.hitPoints ?? Number.POSITIVE_INFINITY)) {
    return refused("invalid", `${field}.wounds must leave at least 1 of its ${draft.value.hitPoints} hit points.`);
  }
  return ok({ name, draft: draft.value, wounds });
}

/** Field by field, where null clears one. */
export function overridden(base: object, changes: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null && value !== undefined),
  );
}
