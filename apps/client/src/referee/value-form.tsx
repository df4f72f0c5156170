import type { Result } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { withFieldName } from "../services/results.ts";
import { Labelled } from "../ui/controls.tsx";
import { useRequest } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";

interface ValueFormProps {
  label: string;
  value: string | number | null | undefined;
  type?: "number";
  required?: boolean;
  /** With one, the label is for screen readers alone. */
  placeholder?: string;
  request: (text: string) => Promise<Result<unknown>>;
}

/** A stored value, edited in place: Enter or leaving the field sends it, and a refusal keeps what was typed. */
export function ValueForm({ label, value, type, required, placeholder, request }: ValueFormProps) {
  const [typed, setTyped] = useState<string>();
  const { busy, refusal, run } = useRequest();
  const stored = String(value ?? "");

  function submit(event: Event) {
    event.preventDefault();
    if (typed === undefined) return;
    const send = async () => withFieldName(await request(typed.trim()), () => label);
    if (typed.trim() === stored) setTyped(undefined);
    else run(send, () => setTyped(undefined));
  }

  const input = (
    <input
      {...(type ? { type, step: "any" } : { type: "text" as const })}
      required={required}
      aria-label={placeholder && label}
      aria-busy={busy}
      placeholder={placeholder}
      value={typed ?? stored}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={({ currentTarget }) => currentTarget.checkValidity() && currentTarget.form?.requestSubmit()}
    />
  );
  return (
    <form class="value-form" onSubmit={submit}>
      {placeholder ? input : <Labelled label={label}>{input}</Labelled>}
      <RefusalNote refusal={refusal} />
    </form>
  );
}
