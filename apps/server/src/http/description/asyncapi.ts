import { ClientMessage, ServerMessage } from "@affray/protocol";
import { VERSION } from "../../installation.ts";
import { published, schemasFor } from "./components.ts";

const SUMMARIES: Record<(ClientMessage | ServerMessage)["type"], string> = {
  hello: "The first message: proves a seat, and says where to resume.",
  command: "Asks for something. Send it again under the same id until it is accepted or refused.",
  welcome: "Answers the hello. It has a view unless entries follow from `after` + 1.",
  entries: "Stored entries, in order, each once.",
  prompt: "What this seat may do now.",
  presence: "Who is connected.",
  heartbeat: "Shows that the socket lives. Its `head` is the last entry sent on this socket.",
  accepted: "The command is stored, as entry `seq`.",
  refused: "The command is not stored.",
  error: "A failed hello, a bad frame, or a command whose outcome is unknown.",
};

/** `base` is the address at which clients reach this server, with any sub-path. */
export function asyncApiDocument(base: URL): Record<string, unknown> {
  const [received, sent] = [messagesIn(ClientMessage), messagesIn(ServerMessage)];
  return {
    asyncapi: "3.0.0",
    info: {
      title: "Affray",
      version: VERSION,
      description: "A fight's WebSocket, from the server's side. Each frame is one JSON message.",
      license: { name: "MIT" },
    },
    defaultContentType: "application/json",
    servers: {
      affray: {
        host: base.host,
        protocol: base.protocol === "https:" ? "wss" : "ws",
        pathname: base.pathname.replace(/\/+$/, "") || undefined,
      },
    },
    channels: {
      fight: {
        address: "/v1/fights/{id}/socket",
        parameters: { id: { description: "The fight's id." } },
        messages: { ...received, ...sent },
      },
    },
    operations: { hear: operationOn("receive", received), tell: operationOn("send", sent) },
    components: { schemas: schemasFor(received, sent) },
  };
}

function messagesIn({ anyOf }: typeof ClientMessage | typeof ServerMessage): object {
  return Object.fromEntries(
    anyOf.map((schema) => {
      const name = schema.properties.type.const;
      return [name, { name, summary: SUMMARIES[name], payload: published(schema) }];
    }),
  );
}

function operationOn(action: "send" | "receive", messages: object): object {
  return {
    action,
    channel: { $ref: "#/channels/fight" },
    messages: Object.keys(messages).map((name) => ({ $ref: `#/channels/fight/messages/${name}` })),
  };
}
