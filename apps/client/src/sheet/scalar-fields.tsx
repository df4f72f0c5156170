import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { branchesOf, isNumeric, readText, type Schema, suggestionsOf, validationErrorOf } from "./schema.ts";

/** A field keeps what is typed into it, and reads `value` only when first drawn. To reset one, give it a new `key`. */
export interface FieldProps {
  schema: Schema;
  label: string;
  value: unknown;
  required?: boolean;
  /** An item of a list: the label is for screen readers alone. */
  bare?: boolean;
  /** By default, the schema's `default`. */
  placeholder?: string;
  onChange: (value: unknown) => void;
}

interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

/** Unlike a label around its control, this keeps the hint out of the control's name. */
function LabelAndHint(props: {
  field: FieldProps;
  error?: string;
  long?: boolean;
  children: (control: ControlProps) => ComponentChildren;
}) {
  const { label, bare, schema } = props.field;
  const id = useId();
  return (
    <div class={props.long ? "sheet-field full-width" : "sheet-field"}>
      <label for={id} class={bare ? "sr-only" : undefined}>
        {label}
      </label>
      {props.children({ id, "aria-describedby": `${id}-hint`, "aria-invalid": props.error !== undefined })}
      <small id={`${id}-hint`} class={props.error ? "error" : undefined}>
        {props.error ? `This ${props.error}.` : !bare && schema.description}
      </small>
    </div>
  );
}

const LONG_TEXT = 150;

export function TextField(field: FieldProps) {
  const { schema, onChange } = field;
  const [text, setText] = useState(String(field.value ?? ""));
  const suggestions = suggestionsOf(schema);
  // A phone's number pad has no minus sign.
  const digitsOnly = branchesOf(schema).every(({ type, minimum = -1 }) => type === "integer" && minimum >= 0);
  return (
    <LabelAndHint
      field={field}
      error={validationErrorOf(schema, readText(schema, text))}
      long={(schema.maxLength ?? 0) > LONG_TEXT}
    >
      {(control) => (
        <>
          <input
            {...control}
            type="text"
            class={isNumeric(schema) ? "numeric" : undefined}
            inputMode={digitsOnly ? "numeric" : undefined}
            autocomplete="off"
            autocapitalize="off"
            list={suggestions.length > 0 ? `${control.id}-list` : undefined}
            maxLength={schema.maxLength}
            placeholder={field.placeholder ?? schema.default?.toString()}
            value={text}
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              onChange(readText(schema, currentTarget.value));
            }}
          />
          {suggestions.length > 0 && (
            <datalist id={`${control.id}-list`}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </LabelAndHint>
  );
}

const WORD_FOR = new Map<unknown, string>([
  [true, "yes"],
  [false, "no"],
  [null, "none"],
  [undefined, "–"],
]);

export function ChoiceField(field: FieldProps & { choices: unknown[] }) {
  const [chosen, choose] = useState(field.value);
  const mustChoose = chosen !== undefined && (field.required || field.schema.default !== undefined);
  const choices = mustChoose ? field.choices : [undefined, ...field.choices];
  return (
    <LabelAndHint field={field}>
      {(control) => (
        <select
          {...control}
          onChange={({ currentTarget }) => {
            choose(choices[currentTarget.selectedIndex]);
            field.onChange(choices[currentTarget.selectedIndex]);
          }}
        >
          {choices.map((choice) => (
            <option key={String(choice)} selected={choice === chosen}>
              {WORD_FOR.get(choice) ?? String(choice)}
            </option>
          ))}
        </select>
      )}
    </LabelAndHint>
  );
}

export function CheckboxField({ schema, label, value, required, onChange }: FieldProps) {
  const id = useId();
  // A flag that was left out is left out again when unticked, so that ticking twice changes nothing.
  const [off] = useState(value === undefined && !required && !schema.default ? undefined : false);
  const [on, setOn] = useState(Boolean(value ?? schema.default));
  return (
    <div class="sheet-field checkbox">
      <label>
        <input
          type="checkbox"
          aria-describedby={id}
          checked={on}
          onChange={({ currentTarget }) => {
            setOn(currentTarget.checked);
            onChange(currentTarget.checked || off);
          }}
        />
        {label}
      </label>
      <small id={id}>{schema.description}</small>
    </div>
  );
}

/** For a shape that no other field draws. */
export function JsonField(field: FieldProps) {
  const [text, setText] = useState(JSON.stringify(field.value) ?? "");
  return (
    <LabelAndHint field={field} long error={readJson(text) === text ? "must be JSON" : undefined}>
      {(control) => (
        <textarea
          {...control}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            field.onChange(readJson(currentTarget.value));
          }}
        />
      )}
    </LabelAndHint>
  );
}

function readJson(text: string): unknown {
  try {
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}
