import * as protocol from "@affray/protocol";
import { type TObject, type TSchema, Type } from "@sinclair/typebox";

/** Whose token a route takes. */
export const CALLERS = {
  anyone: "Needs no token.",
  host: "Needs the host key, if the server has one.",
  invitee: "Needs the invite token.",
  member: "Needs a seat's token, or the invite token.",
  seat: "Needs a seat's token.",
  player: "Needs the referee's token, or that of the player concerned.",
  referee: "Needs the referee's token.",
};

/** JSON of a schema, or text of these media types. */
export type Content = TSchema | string[];

export interface Operation {
  id: string;
  who: keyof typeof CALLERS;
  summary: string;
  /** For a path's parameter that takes only these values. */
  choices?: Record<string, string[]>;
  query?: TObject;
  body?: Content;
  /** By default 200, or 204 if it gives nothing. */
  status?: number;
  gives?: Content;
  /** By default, a bare `Refusal`. */
  refuses?: TSchema;
}

const Healthy = Type.Object({ status: Type.Literal("ok") });
const FIGHT = "/v1/fights/{id}";

/** Every route of the server, by method and path. A test fails if one is missing. */
export const OPERATIONS: Record<string, Operation> = {
  "GET /healthz": { id: "health", who: "anyone", summary: "Whether the process lives", gives: Healthy },
  "GET /readyz": { id: "readiness", who: "anyone", summary: "Whether it can reach the database", gives: Healthy },
  "GET /metrics": { id: "metrics", who: "anyone", summary: "Prometheus metrics", gives: ["text/plain"] },
  "GET /v1/server": { id: "server", who: "anyone", summary: "About this server", gives: protocol.ServerInfo },
  "GET /v1/openapi.json": { id: "openApi", who: "anyone", summary: "This document", gives: protocol.Fields },
  "GET /v1/asyncapi.json": { id: "asyncApi", who: "anyone", summary: "The socket's messages", gives: protocol.Fields },

  "GET /v1/rulesets": {
    id: "rulesets",
    who: "anyone",
    summary: "List the rulesets",
    gives: Type.Array(protocol.RulesetSummary),
  },
  "GET /v1/rulesets/{id}": {
    id: "ruleset",
    who: "anyone",
    summary: "A ruleset's schemas, options, tables and bestiary",
    gives: protocol.RulesetDetail,
  },
  "GET /v1/examples": {
    id: "examples",
    who: "anyone",
    summary: "List the example encounters",
    gives: Type.Array(protocol.Example),
  },
  "POST /v1/imports": {
    id: "import",
    who: "host",
    summary: "Make an encounter of stat lines, a spreadsheet or an encounter's JSON",
    query: protocol.ImportQuery,
    body: ["application/octet-stream"],
    gives: protocol.Imported,
  },
  "POST /v1/trials": {
    id: "trial",
    who: "host",
    summary: "Play an encounter many times, and report the odds",
    body: protocol.TrialRequest,
    gives: protocol.Trial,
  },

  "POST /v1/fights": {
    id: "createFight",
    who: "host",
    summary: "Create a fight, and its group",
    body: protocol.Encounter,
    status: 201,
    gives: protocol.FightCreated,
  },
  "POST /v1/restore": {
    id: "restoreFight",
    who: "host",
    summary: "Create a fight, and its group, from a whole export",
    body: ["application/octet-stream"],
    status: 201,
    gives: protocol.FightCreated,
  },
  [`POST ${FIGHT}/next`]: {
    id: "nextFight",
    who: "referee",
    summary: "End the fight, and carry its survivors into the next",
    body: protocol.NextEncounter,
    status: 201,
    gives: Type.Object({ id: protocol.Id }),
  },
  [`GET ${FIGHT}/group`]: {
    id: "group",
    who: "member",
    summary: "List the group's fights, oldest first",
    gives: Type.Array(protocol.FightSummary),
  },
  [`DELETE ${FIGHT}`]: { id: "deleteFight", who: "referee", summary: "Delete the fight" },

  [`GET ${FIGHT}`]: {
    id: "fight",
    who: "seat",
    summary: "The view now, or after an entry",
    query: protocol.ViewQuery,
    gives: protocol.FightAt,
  },
  [`GET ${FIGHT}/log`]: {
    id: "log",
    who: "seat",
    summary: "A page of the log",
    query: protocol.LogQuery,
    gives: protocol.LogPage,
  },
  [`GET ${FIGHT}/export`]: {
    id: "exportLog",
    who: "seat",
    summary: "The log as a file. In JSON Lines, an ExportHeader and then each Entry, or WholeEntry",
    query: protocol.ExportQuery,
    gives: ["application/jsonl", "text/markdown"],
  },
  [`GET ${FIGHT}/prompt`]: { id: "prompt", who: "seat", summary: "What this seat may do now", gives: protocol.Prompt },
  [`GET ${FIGHT}/combatants/{combatant}`]: {
    id: "combatant",
    who: "player",
    summary: "What one combatant may do now",
    gives: protocol.CombatantPrompt,
  },
  [`POST ${FIGHT}/commands`]: {
    id: "command",
    who: "seat",
    summary: "Send a command. Until it is `accepted` or `refused`, its outcome is unknown",
    body: protocol.CommandRequest,
    gives: protocol.Accepted,
    refuses: Type.Union([protocol.Refused, protocol.Refusal]),
  },
  [`GET ${FIGHT}/socket`]: {
    id: "socket",
    who: "anyone",
    summary: "Open the WebSocket that asyncapi.json describes. The token goes in its first message",
    status: 101,
  },

  [`POST ${FIGHT}/seats`]: {
    id: "takeSeat",
    who: "invitee",
    summary: "Take a player's seat",
    body: protocol.SeatRequest,
    status: 201,
    gives: protocol.SeatGranted,
  },
  [`GET ${FIGHT}/seats`]: {
    id: "seats",
    who: "referee",
    summary: "List the referee and the players",
    gives: Type.Array(protocol.Seat),
  },
  [`POST ${FIGHT}/seats/{seat}/token`]: {
    id: "moveSeat",
    who: "player",
    summary: "Give a seat a new token, in place of the old",
    status: 201,
    gives: protocol.SeatGranted,
  },
  [`DELETE ${FIGHT}/seats/{seat}`]: {
    id: "revokeSeat",
    who: "referee",
    summary: "Revoke a player's seat, and free its characters",
  },
  [`POST ${FIGHT}/links/{link}`]: {
    id: "renewLink",
    who: "referee",
    summary: "Replace the `invite` or the `spectator` token",
    choices: { link: ["invite", "spectator"] },
    status: 201,
    gives: Type.Object({ token: Type.String() }),
  },
};
