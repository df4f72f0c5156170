import type { Result } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { RequestButton } from "./request-controls.tsx";

interface ConfirmProps<T> {
  label: string;
  warning: string;
  request: () => Promise<Result<T>>;
  onDone?: (value: T) => void;
}

/** For the few things that cannot be undone: says what will happen, and asks again. */
export function ConfirmButton<T>({ label, warning, request, onDone }: ConfirmProps<T>) {
  const [asking, setAsking] = useState(false);

  function finish(value: T) {
    setAsking(false);
    onDone?.(value);
  }

  return (
    <>
      <button type="button" class="small danger" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {label}
      </button>
      {asking && (
        <div class="warning row spread">
          {warning}
          <RequestButton class="small primary" request={request} onDone={finish}>
            Yes, {label.toLowerCase()}
          </RequestButton>
        </div>
      )}
    </>
  );
}
