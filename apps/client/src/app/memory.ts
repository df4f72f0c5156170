import type { Role } from "@affray/protocol/client";
import { hrefOf, type Params } from "./router.ts";
import { recall, store } from "./storage.ts";

/** What opens a fight. The server keeps only hashes, so the tokens that a referee hands out are kept here. */
export interface Keys {
  token: string;
  invite?: string;
  spectator?: string;
}

/** A seat that this browser has held. One browser may hold several at one fight, such as referee and television. */
export interface Remembered extends Keys {
  id: string;
  role: Role;
  title: string;
  ruleset: string;
  seenAt: number;
}

const MOST_REMEMBERED = 200;

/** Most recently seen first. */
export function rememberedFights(): Remembered[] {
  const fights = recall<Remembered[]>("fights");
  return Array.isArray(fights) ? fights : [];
}

/** The fight page calls this for every fight that it opens. */
export function remember(fight: Omit<Remembered, "seenAt">): void {
  const others = rememberedFights().filter(({ id, role }) => id !== fight.id || role !== fight.role);
  store("fights", [{ ...fight, seenAt: Date.now() }, ...others].slice(0, MOST_REMEMBERED));
}

export function forget(isGone: (fight: Remembered) => boolean): void {
  store(
    "fights",
    rememberedFights().filter((fight) => !isGone(fight)),
  );
}

/** The keys in a link, filled out from memory. A link with no token opens the seat last held at that fight. */
export function keysFor(fight: string, params: URLSearchParams): Keys | undefined {
  const fights = rememberedFights();
  const token = params.get("token") ?? fights.find(({ id }) => id === fight)?.token;
  if (!token) return undefined;
  const known = fights.find((seat) => seat.token === token);
  return {
    token,
    invite: known?.invite ?? params.get("invite") ?? undefined,
    spectator: known?.spectator ?? params.get("spectator") ?? undefined,
  };
}

/** The address of a fight's page, or of its `replay` or `next` page. */
export function fightHref(id: string, keys: Keys, page?: "replay" | "next", params: Params = {}): string {
  const { token, invite, spectator } = keys;
  return hrefOf(page ? `fights/${id}/${page}` : `fights/${id}`, { token, invite, spectator, ...params });
}
