import { LIMITS } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Log, type LogProps } from "../log/log.tsx";
import { useFight } from "../session/fight-context.ts";
import { entriesAt } from "../session/playback.ts";
import { withFieldLabel } from "../ui/field-labels.ts";
import { RequestForm } from "../ui/request-controls.tsx";

/** The live log, with a line for chat where the seat may speak. */
export function LiveLog({ tools }: Pick<LogProps, "tools">) {
  const { session, seat, view } = useFight();
  const log = session.log.value;
  return (
    <div class="log-card card">
      <Log
        entries={entriesAt(session.playback.position.value, log.entries.value)}
        tools={tools}
        onEarlier={log.hasEarlier ? () => log.loadEarlier() : undefined}
      />
      {seat.role !== "spectator" && view.phase !== "ended" && <Chat />}
    </div>
  );
}

function Chat() {
  const { send } = useFight();
  const [text, setText] = useState("");
  return (
    <RequestForm
      class="row inline-form"
      submit="Say"
      request={async () => withFieldLabel(await send({ type: "say", text }), "What you say")}
      onDone={() => setText((typed) => (typed === text ? "" : typed))}
    >
      <input
        aria-label="Say something to the table"
        placeholder="Say something to the table"
        required
        maxLength={LIMITS.chatLength}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
    </RequestForm>
  );
}
