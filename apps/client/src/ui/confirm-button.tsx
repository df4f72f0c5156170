import type { Result } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { DONE } from "../services/results.ts";
import { RequestButton } from "./request-controls.tsx";

interface ConfirmProps {
  label: string;
  warning: string;
  /** Absent where only this browser has to act, in `onDone`. */
  request?: () => Promise<Result<unknown>>;
  onDone?: () => void;
}

/** For the few things that cannot be undone: says what will happen, and asks again. */
export function ConfirmButton({ label, warning, request = async () => DONE, onDone }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="small danger" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {label}
      </button>
      {asking && (
        <div class="warning row spread">
          {warning}
          <RequestButton class="small primary" request={request} onDone={onDone}>
            Yes, {label.toLowerCase()}
          </RequestButton>
        </div>
      )}
    </>
  );
}
