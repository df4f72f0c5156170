import { type Audience, audienceOf, type Hello } from "@affray/protocol";
import { RequestError } from "../failures.ts";
import type { Caller } from "../fights/group.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import type { FightRegistry } from "../fights/registry.ts";
import { digestFor } from "../store/mark.ts";
import { Room } from "./room.ts";
import type { Watcher } from "./watcher.ts";
import type { SocketWriter } from "./writer.ts";

/** This many sockets of one fight on one node make a crowd. */
export const CROWD = 100;
/** A copy that has not been compared with the store for this long is refreshed first. */
export const TRUSTED_MS = 3_000;

export interface Subscription {
  room: Room;
  watcher: Watcher;
}

/**
 * The fight to check a hello against, refreshed from the store. A spectator who joins a crowd skips that query: the
 * crowd's copy is kept up to date anyway, and closes all their sockets as soon as it learns that the link was replaced.
 */
export async function fightForHello(
  registry: FightRegistry,
  id: string,
  { token, after = 0 }: Hello,
): Promise<LiveFight> {
  const held = registry.held(id);
  const joinsCrowd = held && held.watchers >= CROWD && held.group.roleOf(token) === "spectator";
  const freshEnough = joinsCrowd && after <= held.head.seq && performance.now() - held.checkedAt < TRUSTED_MS;
  return freshEnough ? held : registry.open(id);
}

/** Welcomes a socket to a fight. It gets entries from its cursor, or a view if it has no cursor that fits the log. */
export async function enterRoom(
  fight: LiveFight,
  caller: Caller,
  writer: SocketWriter,
  hello: Hello,
): Promise<Subscription | undefined> {
  const cursor = (await cursorFitsLog(fight, hello, audienceOf(caller.seat.role))) ? hello.after : undefined;
  fight.assertLive();
  if (!fight.group.accepts(caller)) throw new RequestError(fight.group.refusalOf(caller.tokenHash));
  if (!writer.open) return undefined;

  const room = Room.of(fight);
  return { room, watcher: room.admit(caller, writer, cursor) };
}

/** A client may leave out the entry's time or its digest, and is then judged by the rest. */
async function cursorFitsLog(fight: LiveFight, hello: Hello, audience: Audience): Promise<boolean> {
  const { after, at, digest } = hello;
  if (after === undefined || after > fight.head.seq) return false;
  if (after === 0 || (at === undefined && digest === undefined)) return true;
  const [entry] = after === fight.head.seq ? [fight.head] : await fight.history.after(after - 1);
  if (!entry) return false;
  return (at === undefined || at === entry.at) && (digest === undefined || digest === digestFor(entry, audience));
}
