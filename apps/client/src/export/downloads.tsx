import { useState } from "preact/hooks";
import { Switch } from "../ui/controls.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import { DiceCheck } from "./dice-check.tsx";
import type { Source } from "./log-file.ts";
import { downloadLog, fetchLog } from "./log-file.ts";

export interface ExportProps extends Source {
  referee: boolean;
}

export function Downloads({ referee, ...source }: ExportProps) {
  const [whole, setWhole] = useState(false);
  const as = whole ? "referee" : "public";
  return (
    <>
      <p class="muted">
        {whole
          ? "These files hold your secrets. The JSON Lines one can be restored on another server."
          : "These files hold only what the players know."}
      </p>
      {referee && (
        <Switch on={whole} onChange={setWhole}>
          Include the referee's secrets
        </Switch>
      )}
      <div class="row">
        <RequestButton request={() => downloadLog(source, { format: "markdown", as })}>Download Markdown</RequestButton>
        <RequestButton request={() => downloadLog(source, { format: "jsonl", as })}>Download JSON Lines</RequestButton>
      </div>
      <DiceCheck read={() => fetchLog(source, { as: referee ? "referee" : "public" })} />
    </>
  );
}
