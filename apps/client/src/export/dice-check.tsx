import "./dice-check.css";
import type { Result } from "@affray/protocol/client";
import { linesOf, VERDICTS, type Verification, verifyLog } from "@affray/protocol/verify";
import { useState } from "preact/hooks";
import { Labelled } from "../ui/controls.tsx";
import { RequestButton } from "../ui/request-controls.tsx";

export function DiceCheck({ read }: { read: () => Promise<Result<Blob>> }) {
  const [verification, setVerification] = useState<Verification>();
  const verify = async (log: Blob) =>
    setVerification(await verifyLog(linesOf([new Uint8Array(await log.arrayBuffer())])));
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
