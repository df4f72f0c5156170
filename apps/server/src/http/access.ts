import { timingSafeEqual } from "node:crypto";
import { type Audience, audienceOf } from "@affray/protocol";
import { BAD_TOKEN, Interruption } from "../failures.ts";
import type { Pass } from "../fights/group.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import type { FightRegistry } from "../fights/registry.ts";
import { hashOfToken } from "../fights/tokens.ts";
import type { Settings } from "../settings.ts";
import { must } from "./errors.ts";

interface Request {
  headers: { authorization?: string };
}

type FightRequest = Request & { params: { id: string } };

export interface FightRoute<Params = unknown> {
  Params: { id: string } & Params;
}

export function forbid(message: string): never {
  throw new Interruption({ code: "forbidden", message });
}

/** Opens the fight that a request names, for those whom its token lets in. */
export class Access {
  readonly #registry: FightRegistry;

  constructor(registry: FightRegistry) {
    this.#registry = registry;
  }

  async asSeat(request: FightRequest): Promise<{ fight: LiveFight; pass: Pass }> {
    const { fight, token } = await this.asMember(request);
    return { fight, pass: must(fight.group.admit(token)) };
  }

  async asReferee(request: FightRequest): Promise<LiveFight> {
    const { fight, role } = await this.asMember(request);
    return role === "referee" ? fight : forbid("Only the referee may do that.");
  }

  async asInvitee(request: FightRequest): Promise<LiveFight> {
    const { fight, role } = await this.asMember(request);
    return role === "invite" ? fight : forbid("A seat is taken with the invite token.");
  }

  /** Any token of the fight's group, the invite token too. */
  async asMember(request: FightRequest) {
    const token = bearerOf(request);
    if (!token)
      throw new Interruption({ code: "unauthorized", message: "Send a token as Authorization: Bearer TOKEN." });
    const fight = await this.#registry.open(request.params.id);
    const role = fight.group.roleOf(token);
    if (!role) throw new Interruption(BAD_TOKEN);
    return { fight, token, role };
  }
}

/** The audience that a seat asks to read as, which is by default its own. */
export function readingAs({ seat }: Pass, asked = audienceOf(seat.role)): Audience {
  return asked === "public" || seat.role === "referee" ? asked : forbid("Only the referee may have the whole fight.");
}

/** An `onRequest` hook, so that a stranger is turned away before the body is read. */
export function hostOnly({ hostKey }: Settings): (request: Request) => Promise<void> {
  const digest = (text: string) => Buffer.from(hashOfToken(text));
  return async (request) => {
    if (hostKey === undefined || timingSafeEqual(digest(bearerOf(request) ?? ""), digest(hostKey))) return;
    throw new Interruption({
      code: "unauthorized",
      message: "This server needs its host key for that, as Authorization: Bearer KEY.",
    });
  };
}

export function bearerOf({ headers }: Request): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
}
