import "./record.css";
import type { Result } from "@affray/protocol/client";
import { VERDICTS, type Verification, verifyLog } from "@affray/protocol/verify";
import { useState } from "preact/hooks";
import { Labelled, RequestButton, Switch } from "../ui/controls.tsx";
import { downloadLog, fetchLog, type Source } from "./download.ts";

export interface RecordProps extends Source {
  referee: boolean;
}

export function FightRecord({ referee, ...source }: RecordProps) {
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

function DiceCheck({ read }: { read: () => Promise<Result<Blob>> }) {
  const [verification, setVerification] = useState<Verification>();
  const verify = async (log: Blob) => setVerification(await verifyLog((await log.text()).split("\n")));
  return (
    <>
      <h3>Were the dice fair?</h3>
      <p class="muted">Once the fight has ended, this device can work out every one of the server's rolls again.</p>
      <div class="row">
        <RequestButton request={read} onDone={verify}>
          Check the dice
        </RequestButton>
      </div>
      <Labelled label="Or check a saved JSON Lines file">
        <input type="file" onChange={({ currentTarget: { files } }) => files?.[0] && verify(files[0])} />
      </Labelled>
      <p role="status" class="verification">
        {verification && (
          <>
            <b>{VERDICTS[verification.outcome]}.</b> {verification.message}
          </>
        )}
      </p>
    </>
  );
}
