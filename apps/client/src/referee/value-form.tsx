import type { Combatant, Command } from "@affray/protocol/client";
import { useEffect } from "preact/hooks";
import { Labelled } from "../ui/controls.tsx";
import { RefusalNote } from "../ui/states.tsx";
import { type Edit, useEdits } from "./edits.ts";

interface ValueFormProps {
  label: string;
  /** Whose value it is. Forms with the same owner and label share what is typed. */
  of?: Combatant;
  value: string | number | null | undefined;
  type?: "number";
  required?: boolean;
  /** With one, the label is for screen readers alone. */
  placeholder?: string;
  /** What is wrong with the text, if the page can say it better than the server: "must be…". */
  validate?: (text: string) => string | undefined;
  command: (text: string) => Command;
}

/** A stored value, edited in place: Enter or leaving the field sends it, and a refusal keeps what was typed. */
export function ValueForm({ label, of, value, type, required, placeholder, validate, command }: ValueFormProps) {
  const edits = useEdits();
  const field = `${of?.id ?? ""} ${label}`;
  const name = of ? `${label} for ${of.name}` : label;
  const edit = edits.unsaved.value.get(field);
  const stored = String(value ?? "");
  const save = () => void edits.save(field);
  // A field that is taken off the screen may never be blurred.
  useEffect(() => save, [field]);
  // The server may have stored an edit whose answer never came.
  const storedAfterAll = !!edit?.refusal && !edit.fault && edit.text.trim() === stored;
  useEffect(() => {
    if (storedAfterAll) edits.discard(field);
  }, [storedAfterAll]);

  function editOf({ value, validity }: HTMLInputElement): Edit {
    const text = value.trim();
    const fault = validity.badInput ? "must be a number" : required && !text ? "must not be blank" : validate?.(text);
    return { name, label, text: value, fault, command: text === stored ? undefined : command(text) };
  }

  const input = (
    <input
      {...(type ? { type, step: "any" } : { type: "text" as const })}
      required={required}
      aria-label={placeholder && name}
      aria-busy={!!edit?.saving}
      aria-invalid={!!edit?.refusal}
      placeholder={placeholder}
      value={edit?.text ?? stored}
      onInput={({ currentTarget }) => edits.set(field, editOf(currentTarget))}
      onBlur={save}
    />
  );
  return (
    <form
      class="value-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // Enter tries a refused edit again, since what stood in its way may have passed.
        if (edit?.refusal) edits.set(field, { ...edit, refusal: undefined });
        save();
      }}
    >
      {placeholder ? input : <Labelled label={label}>{input}</Labelled>}
      <RefusalNote refusal={edit?.refusal} />
    </form>
  );
}
