import { Command, type CommandEnvelope, check, type ServerMessageOf } from "@affray/protocol";
import type { Caller } from "./group.ts";
import type { LiveFight } from "./live-fight.ts";
import { submit } from "./submit.ts";

/** A seat's command as it came over a socket or HTTP, and the answer that both give. */
export async function answerCommand(
  fight: LiveFight,
  by: Caller,
  { id, command, resent, withdrawn }: CommandEnvelope,
): Promise<ServerMessageOf<"accepted" | "refused">> {
  const result = await fight.services.throttle.command(by.seat, async () => {
    const checked = check(Command, command, "command");
    return checked.ok ? submit(fight, { by, id, command: checked.value, resent, withdrawn }) : checked;
  });
  return result.ok ? { type: "accepted", id, seq: result.value } : { type: "refused", id, ...result.refusal };
}
