import { signal } from "@preact/signals";

/** Everything lives in the address's fragment: the page works under any sub-path, and no token reaches a log. */
export type Route = { params: URLSearchParams } & (
  | { page: "home" | "new" | "missing" }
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
  return { page: "missing", params };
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
export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href);
  readAddress();
}

/** A seat's token, and those that a referee hands out. The page keeps them, since the server has only hashes. */
export interface Credentials {
  token: string;
  invite?: string;
  spectator?: string;
}

/** What a page needs to open a fight. */
export interface FightAccess {
  fight: string;
  credentials: Credentials;
}

/** The address of a fight's page, or of its `replay` or `next` page. */
export function fightHref(id: string, credentials: Credentials, page?: "replay" | "next", params: Params = {}): string {
  const { token, invite, spectator } = credentials;
  return hrefOf(page ? `fights/${id}/${page}` : `fights/${id}`, { token, invite, spectator, ...params });
}
