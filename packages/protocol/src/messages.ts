import { type Static, Type } from "@sinclair/typebox";
import { Command } from "./commands.ts";
import { Refusal } from "./errors.ts";
import { Entry } from "./events.ts";
import { LIMITS } from "./limits.ts";
import { Prompt } from "./prompt.ts";
import { Count, Instant } from "./schema.ts";
import { Seat } from "./seat.ts";
import { View } from "./view.ts";

const { Optional } = Type;

export const CommandId = Type.String({ maxLength: LIMITS.commandIdLength });

const Digest = (description: string) => Optional(Type.String({ maxLength: 64, description }));

export const Hello = Type.Object({
  type: Type.Literal("hello"),
  protocol: Type.Literal(1),
  token: Type.String({ maxLength: 200 }),
  after: Optional(Count),
  at: Optional(Type.Integer({ description: "That of entry `after`, so that a restored backup is noticed." })),
  digest: Digest("The one that came with entry `after`, if any did. It tells two logs apart where `at` does not."),
});
export type Hello = Static<typeof Hello>;

export const Resent = Optional(
  Type.Boolean({ description: "An earlier copy may still be on its way, so a refusal must bar this id for good." }),
);

export const Withdrawn = Optional(
  Type.Boolean({ description: "Refuse it for good, unless an earlier copy has been accepted." }),
);

export const CommandMessage = Type.Object({
  type: Type.Literal("command"),
  id: CommandId,
  command: Command,
  resent: Resent,
  withdrawn: Withdrawn,
});
export type CommandMessage = Static<typeof CommandMessage>;

export const ClientMessage = Type.Union([Hello, CommandMessage]);
export type ClientMessage = Static<typeof ClientMessage>;

export const Accepted = Type.Object({ type: Type.Literal("accepted"), id: CommandId, seq: Count });
export type Accepted = Static<typeof Accepted>;

export const Refused = Type.Object({ type: Type.Literal("refused"), id: CommandId, ...Refusal.properties });
export type Refused = Static<typeof Refused>;

export const Presence = Type.Object({
  seats: Type.Array(Type.Object({ ...Seat.properties, online: Type.Boolean() }), {
    description: "The referee and the players.",
  }),
  spectators: Count,
});
export type Presence = Static<typeof Presence>;

export const ServerMessage = Type.Union([
  Type.Object({
    type: Type.Literal("welcome"),
    seat: Seat,
    head: Count,
    view: Optional(View),
    at: Optional(Type.Integer({ description: "With a view, that of entry `head`." })),
    digest: Digest("With a view, that of the log up to entry `head`, for a later hello."),
    now: Instant,
  }),
  Type.Object({
    type: Type.Literal("entries"),
    entries: Type.Array(Entry),
    digest: Digest("That of the log up to the last of these entries, for a later hello."),
  }),
  Type.Object({ type: Type.Literal("prompt"), ...Prompt.properties }),
  Type.Object({ type: Type.Literal("presence"), ...Presence.properties }),
  Type.Object({ type: Type.Literal("heartbeat"), head: Count }),
  Accepted,
  Refused,
  Type.Object({
    type: Type.Literal("error"),
    id: Optional(CommandId),
    ...Refusal.properties,
    retry: Type.Boolean({ description: "Whether the same message may succeed later." }),
  }),
]);
export type ServerMessage = Static<typeof ServerMessage>;
export type ServerMessageOf<T extends ServerMessage["type"]> = Extract<ServerMessage, { type: T }>;
