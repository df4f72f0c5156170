import { signal } from "@preact/signals";

/** Everything lives in the address's fragment: the page works under any sub-path, and no token reaches a log. */
export type Route = { params: URLSearchParams } & (
  | { page: "home" | "new" | "lost" }
  | { page: "fight" | "join" | "next" | "replay"; fight: string }
);

export type Params = Record<string, string | number | undefined>;

function parseRoute(hash: string): Route {
  const [path = "", query] = hash.replace(/^#\/?/, "").split("?");
  const params = new URLSearchParams(query);
  const [first, fight, last] = path.split("/");
  if (!first) return { page: "home", params };
  if (first === "new") return { page: "new", params };
  if (first === "join" && fight) return { page: "join", fight, params };
  if (first === "fights" && fight && !last) return { page: "fight", fight, params };
  if (first === "fights" && fight && (last === "next" || last === "replay")) return { page: last, fight, params };
  return { page: "lost", params };
}

export const route = signal(parseRoute(location.hash));

function readAddress(): void {
  route.value = parseRoute(location.hash);
}

addEventListener("hashchange", readAddress);

/** `hrefOf("fights/ID/replay", { at: 7 })` is `#/fights/ID/replay?at=7`. */
export function hrefOf(path: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, String(value));
  const text = query.toString();
  return `#/${path}${text && `?${text}`}`;
}

/** With `replace`, the Back button skips the present address. */
export function go(href: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href);
  readAddress();
}
