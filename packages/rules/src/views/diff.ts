import type { Patch } from "@affray/protocol";

type Fields = Record<string, unknown>;

/** The patch that turns one JSON value into another. As in JSON, a field that is `undefined` is not there. */
export function diff(before: unknown, after: unknown): Patch {
  const patch: Patch = [];
  compare(before, after, "", patch);
  return patch;
}

function compare(before: unknown, after: unknown, path: string, patch: Patch): void {
  if (before === after) return;
  if (before === undefined) patch.push({ op: "add", path, value: after });
  else if (after === undefined) patch.push({ op: "remove", path });
  else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patch);
  else if (hasFields(before) && hasFields(after)) compareFields(before, after, path, patch);
  else patch.push({ op: "replace", path, value: after });
}

function compareFields(before: Fields, after: Fields, path: string, patch: Patch): void {
  for (const key in before) {
    if (before[key] !== undefined && !Object.hasOwn(after, key)) patch.push({ op: "remove", path: within(path, key) });
  }
  for (const key in after) {
    const former = Object.hasOwn(before, key) ? before[key] : undefined;
    if (former !== after[key]) compare(former, after[key], within(path, key), patch);
  }
}

function compareLists(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  if (before.length === after.length && before.every((item, index) => idOf(item) === idOf(after[index]))) {
    for (const [index, item] of after.entries())
      if (item !== before[index]) compare(before[index], item, `${path}/${index}`, patch);
  } else if ([...before, ...after].every((item) => idOf(item) !== undefined)) {
    compareById(before, after, path, patch);
  } else {
    patch.push({ op: "replace", path, value: after });
  }
}

/** One combatant leaving a long list is one operation, not a shift of all the rest. */
function compareById(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  const [were, are] = [new Set(before.map(idOf)), new Set(after.map(idOf))];
  let [from, to] = [0, 0];
  while (from < before.length || to < after.length) {
    const [old, fresh] = [before[from], after[to]];
    const leaves = old !== undefined && (fresh === undefined || !are.has(idOf(old)));
    const arrives = !leaves && (old === undefined || !were.has(idOf(fresh)));
    compare(arrives ? undefined : old, leaves ? undefined : fresh, `${path}/${to}`, patch);
    if (!arrives) from++;
    if (!leaves) to++;
  }
}

function idOf(item: unknown): unknown {
  return hasFields(item) ? item.id : undefined;
}

/** An object with a field named `__proto__` is replaced whole, since no path to that field is safe to follow. */
function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !Object.hasOwn(value, "__proto__");
}

function within(path: string, key: string): string {
  return `${path}/${key.includes("/") || key.includes("~") ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key}`;
}
