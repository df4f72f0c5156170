/** Anything that JSON escapes, or that takes several bytes. */
const NOT_PLAIN = /[^ !#-[\]-~]/;

/**
 * The bytes of a value as JSON in UTF-8, without making that text: a value that repeats its parts may be far larger as
 * text than it is in memory. The count stops soon after it has passed `most`.
 */
export function jsonSize(value: unknown, most = Number.POSITIVE_INFINITY): number {
  if (typeof value === "string") {
    return NOT_PLAIN.test(value) ? new TextEncoder().encode(JSON.stringify(value)).length : value.length + 2;
  }
  if (typeof value !== "object" || value === null) return String(value ?? null).length;

  // Each member is followed by a comma or the closing bracket.
  let size = 1;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= most; index++) size += jsonSize(value[index], most - size) + 1;
  } else {
    for (const key in value) {
      const field: unknown = Reflect.get(value, key);
      if (field !== undefined) size += jsonSize(key) + jsonSize(field, most - size) + 2;
      if (size > most) break;
    }
  }
  return Math.max(size, 2);
}
