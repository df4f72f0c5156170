import type { Event, Patch } from "./events.ts";
import type { View } from "./view.ts";

/** The view after one event. Entry 1 holds a whole view, so a fold of the log starts from `undefined`. */
export function evolve<V extends View | undefined>(view: V, event: Event): V | View {
  return event.type === "changed" ? applyPatch(view, event.patch) : view;
}

type Container = Record<string, unknown>;

/** Leaves `value` as it is, and shares with it every part that the patch does not touch. */
export function applyPatch<T>(value: T, patch: Patch): T {
  const root: Container = { "": value };
  const copies = new Set<unknown>();
  for (const { op, path, value } of patch) {
    const keys = keysOf(path);
    const last = keys.pop() ?? "";
    let parent = root;
    for (const key of keys) {
      const child = parent[key] as Container;
      const copy = copies.has(child) ? child : Array.isArray(child) ? [...child] : { ...child };
      copies.add(copy);
      put(parent, key, copy);
      parent = copy as Container;
    }
    if (Array.isArray(parent)) {
      const index = last === "-" ? parent.length : Number(last);
      parent.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete parent[last];
    else put(parent, last, value);
  }
  return root[""] as T;
}

function keysOf(path: string): string[] {
  const keys = path.split("/");
  return path.includes("~") ? keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")) : keys;
}

/** Some keys come from users, and assigning to `__proto__` would change the prototype instead of setting a field. */
function put(container: Container, key: string, value: unknown): void {
  if (key !== "__proto__") container[key] = value;
  else Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
}
