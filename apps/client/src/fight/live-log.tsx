import { LIMITS } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Log, type LogProps } from "../log/log.tsx";
import { RequestForm } from "../ui/request-controls.tsx";
import { entriesAt } from "./playback.ts";
import { useTable } from "./table.ts";

/** The live log, with a line for chat where the seat may speak. */
export function LiveLog({ tools }: Pick<LogProps, "tools">) {
  const { session, seat, view } = useTable();
  const log = session.log.value;
  return (
    <div class="log-card card">
      <Log
        entries={entriesAt(session.playback.moment.value, log.entries.value)}
        tools={tools}
        onEarlier={log.hasEarlier ? () => log.reachBack() : undefined}
      />
      {seat.role !== "spectator" && view.phase !== "ended" && <Chat />}
    </div>
  );
}

function Chat() {
  const { send } = useTable();
  const [text, setText] = useState("");
  return (
    <RequestForm
      class="row inline-form"
      submit="Say"
      request={() => send({ type: "say", text })}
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
