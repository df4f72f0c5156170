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
    const keys = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = keys.pop() ?? "";
    let parent = root;
    for (const key of keys) {
      const child = parent[key];
      if (!copies.has(child)) parent[key] = Array.isArray(child) ? [...child] : { ...(child as Container) };
      parent = parent[key] as Container;
      copies.add(parent);
    }
    if (Array.isArray(parent)) parent.splice(Number(last), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    else if (op === "remove") delete parent[last];
    else parent[last] = value;
  }
  return root[""] as T;
}
