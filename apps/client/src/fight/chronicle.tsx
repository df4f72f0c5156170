import { LIMITS } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Log, type LogProps } from "../log/log.tsx";
import { RequestForm } from "../ui/controls.tsx";
import { entriesAt } from "./playback.ts";
import { useTable } from "./table.ts";

/** The live log, with a line for chat where the seat may speak. */
export function Chronicle({ tools }: Pick<LogProps, "tools">) {
  const { session, seat, view } = useTable();
  const history = session.history.value;
  return (
    <div class="chronicle card">
      <Log
        entries={entriesAt(session.playback.moment.value, history.entries.value)}
        tools={tools}
        onEarlier={history.hasEarlier ? () => history.reachBack() : undefined}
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
