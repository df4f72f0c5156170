// A ruleset's own records, a fighter's `state` and the board's `field`, have no schema. A fresh one stands in for it.

/** No ruleset counts or measures anything near this. */
const LARGEST = 10_000_000;
const LONGEST = 20_000;

/** Names the first part of a record that is out of bounds, or is not of the kind that a fresh record has there. */
export function faultInRecord(record: unknown, fresh: unknown, place: string): string | undefined {
  return isModest(record) ? misfitIn(record, fresh, place) : `${place} holds something out of bounds.`;
}

/** A record's words may be used as keys. */
function isModest(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) <= LARGEST;
  if (!isContainer(value)) return value !== "__proto__";
  const members = Object.values(value);
  return members.length <= LONGEST && members.every(isModest);
}

function misfitIn(value: unknown, fresh: unknown, place: string): string | undefined {
  // Nothing shows what may come to stand there.
  if (fresh === null || fresh === undefined) return undefined;
  if (kindOf(value) !== kindOf(fresh)) return `${place} must be ${kindOf(fresh)}.`;
  if (!isContainer(value) || !isContainer(fresh)) return undefined;

  const misfits = Array.isArray(value)
    ? value.map((item, index) => misfitIn(item, fresh[0], `${place}[${index}]`))
    : Object.keys(fresh).map((key) => misfitIn(value[key], fresh[key], `${place}.${key}`));
  return misfits.find(Boolean);
}

function kindOf(value: unknown): string {
  if (!isContainer(value)) return `a ${typeof value}`;
  return Array.isArray(value) ? "a list" : "an object";
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
