import "./dice-check.css";
import type { Result } from "@affray/protocol/client";
import { linesOf, VERDICTS, type Verification, verifyLog } from "@affray/protocol/verify";
import { useState } from "preact/hooks";
import { refused } from "../services/results.ts";
import { FileField } from "../ui/file-field.tsx";
import { bringIntoView } from "../ui/focus.ts";
import { useRequest } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";

type ReadLog = () => Promise<Result<Blob>>;

/** `read` fetches the fight's own log, which is either checked itself or compared with a file. */
export function DiceCheck({ read }: { read: ReadLog }) {
  const [verification, setVerification] = useState<Verification>();
  const [fileName, setFileName] = useState<string>();
  const { busy, refusal, run } = useRequest();

  function check(file?: File) {
    const request = () => {
      setVerification(undefined);
      setFileName(file?.name);
      return file ? verifyFile(file, read) : verifyOwnLog(read);
    };
    run(request, setVerification);
  }

  return (
    <>
      <h3>Were the dice fair?</h3>
      <p class="muted">Once the fight has ended, this device can work out every one of the server's rolls again.</p>
      <div class="row">
        <button type="button" aria-busy={busy} onClick={() => check()}>
          Check the dice
        </button>
      </div>
      <FileField
        label="Or check a saved JSON Lines file"
        hint={fileName && `Last chosen: ${fileName}`}
        onChoose={check}
      />
      <RefusalNote refusal={refusal} />
      <div role="status">{verification && <Report {...verification} />}</div>
    </>
  );
}

function Report({ outcome, message }: Verification) {
  return (
    <p ref={bringIntoView} class="verification" data-outcome={outcome}>
      <b>{VERDICTS[outcome]}.</b> {message}
    </p>
  );
}

async function verifyOwnLog(read: ReadLog): Promise<Result<Verification>> {
  const own = await read();
  if (!own.ok) return own;
  const bytes = await bytesOf(own.value);
  return { ok: true, value: await verifyLog(() => linesOf(bytes), [], linesOf(bytes)) };
}

async function verifyFile(file: File, read: ReadLog): Promise<Result<Verification>> {
  const bytes = await bytesOf(file).catch(() => undefined);
  if (!bytes) return refused("invalid", `${file.name} could not be read. Choose it again.`);
  const own = await read();
  const value = await verifyLog(() => linesOf(bytes), [], own.ok ? linesOf(await bytesOf(own.value)) : undefined);
  if (own.ok || value.outcome !== "verified") return { ok: true, value };
  const message = `The fight's own log could not be fetched. ${own.refusal.message}\n${value.message}`;
  return { ok: true, value: { outcome: "in_part", message } };
}

async function bytesOf(blob: Blob): Promise<Uint8Array[]> {
  return [new Uint8Array(await blob.arrayBuffer())];
}
