import { CommandEnvelope, check, Hello, ok, PROTOCOL_VERSION, type Result, refused } from "@affray/protocol";
import { fieldOf, parseJson } from "../util/json.ts";

/** A command's own shape is checked later, so that its refusal can carry the id. */
export type Inbound = Hello | ({ type: "command" } & CommandEnvelope);

export function readFrame(data: Buffer, isBinary: boolean): Result<Inbound> {
  if (isBinary) return refused("bad_json", "Send JSON in text frames, not binary ones.");
  const parsed = parseJson(data.toString());
  if (!parsed.ok) return parsed;

  switch (fieldOf(parsed.value, "type")) {
    case "hello":
      return fieldOf(parsed.value, "protocol") === PROTOCOL_VERSION
        ? check(Hello, parsed.value, "hello")
        : refused("bad_protocol", `hello.protocol must be ${PROTOCOL_VERSION}, the version that this server speaks.`);
    case "command": {
      const envelope = check(CommandEnvelope, parsed.value, "message");
      return envelope.ok ? ok({ ...envelope.value, type: "command" }) : envelope;
    }
    default:
      return refused("invalid", 'message.type must be "hello" or "command".', "message.type");
  }
}
