import type { Hello } from "@affray/protocol";
import { BAD_TOKEN, Interruption } from "../failures.ts";
import type { Pass } from "../fights/group.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import type { FightRegistry } from "../fights/registry.ts";
import { Room } from "./room.ts";
import type { Watcher } from "./watcher.ts";
import type { Wire } from "./wire.ts";

/** This many sockets of one fight on one node make a crowd. */
export const CROWD = 100;
/** A copy that has gone this long without a head check has lost touch with the store. */
export const TRUSTED_MS = 3_000;

export interface Visit {
  room: Room;
  watcher: Watcher;
}

/**
 * The fight that a hello is judged by, as the store has it now. Only a spectator who joins a crowd costs no query: the
 * copy that serves the crowd is kept up to date, and if their link has just been replaced, it will shut all of them out.
 */
export async function fightFor(registry: FightRegistry, id: string, { token, after = 0 }: Hello): Promise<LiveFight> {
  const held = registry.held(id);
  const joinsCrowd = held && held.watchers >= CROWD && held.group.roleOf(token) === "spectator";
  const willDo = joinsCrowd && after <= held.head.seq && Date.now() - held.checkedAt < TRUSTED_MS;
  return willDo ? held : registry.open(id);
}

/** Welcomes a socket to a fight. It gets entries from its cursor, or a view if it has no cursor that fits the log. */
export async function enterRoom(fight: LiveFight, pass: Pass, wire: Wire, hello: Hello): Promise<Visit | undefined> {
  const cursor = (await fits(fight, hello)) ? hello.after : undefined;
  fight.assertLive();
  if (!fight.group.honours(pass)) throw new Interruption(BAD_TOKEN);
  if (!wire.open) return undefined;

  const room = Room.of(fight);
  return { room, watcher: room.admit(pass, wire, cursor) };
}

async function fits(fight: LiveFight, { after, at }: Hello): Promise<boolean> {
  if (after === undefined || after > fight.head.seq) return false;
  if (at === undefined || after === 0) return true;
  const [entry] = after === fight.head.seq ? [fight.head] : await fight.history.after(after - 1);
  return entry?.at === at;
}
