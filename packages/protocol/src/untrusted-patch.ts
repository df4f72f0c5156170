import { ok, type Result, refused } from "./errors.ts";
import type { Patch } from "./events.ts";
import { applyPatch } from "./evolve.ts";
import { LIMITS } from "./limits.ts";

/** Applying an operation copies each list and object on its path, so their size is bounded. */
const MAX_MEMBERS = 20_000;

/** Applies one operation of a patch from a file. `applyPatch` trusts its paths, so this checks them first. */
export function applyUntrusted<T>(value: T, operation: Patch[number]): Result<T> {
  const fault = faultIn(value, operation);
  if (!fault) return ok(applyPatch(value, [operation]));
  return refused("invalid", `The patch at ${JSON.stringify(operation.path.slice(0, 100))} ${fault}.`);
}

function faultIn(root: unknown, { op, path, value }: Patch[number]): string | undefined {
  const [first, ...keys] = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (first !== "" || keys.length > LIMITS.jsonDepth || keys.includes("__proto__")) return "has a forbidden path";
  if (op !== "remove" && value === undefined) return "has no value";

  let parent = root;
  for (const [index, key] of keys.entries()) {
    if (typeof parent !== "object" || parent === null) return "leads nowhere";
    const size = Array.isArray(parent) ? parent.length : Object.keys(parent).length;
    if (size > MAX_MEMBERS) return "changes something too large";
    const adds = op === "add" && index === keys.length - 1;
    const fits = Array.isArray(parent)
      ? /^\d+$/.test(key) && Number(key) < size + Number(adds)
      : adds || Object.hasOwn(parent, key);
    if (!fits) return "leads nowhere";
    parent = Reflect.get(parent, key);
  }
  return undefined;
}
