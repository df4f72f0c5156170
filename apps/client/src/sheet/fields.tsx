import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { Fold } from "./fold.tsx";
import { ChoiceField, type FieldProps, FlagField, JsonField, TextField } from "./scalars.tsx";
import { branchesOf, choicesOf, type Fields, isFields, isScalar, type Schema, titleOf, withField } from "./schema.ts";

/** The controls for one value of any shape. */
export function Field(field: FieldProps) {
  const { schema } = field;
  const choices = choicesOf(schema);
  const [rowSchema] = Object.values(schema.patternProperties ?? {});
  if (schema.type === "boolean") return <FlagField {...field} />;
  if (choices) return <ChoiceField {...field} choices={choices} />;
  if (isScalar(schema)) return <TextField {...field} />;
  if (schema.anyOf) return <EitherField {...field} />;
  if (schema.properties) return <ObjectField {...field} />;
  if (rowSchema) return <NamedRows {...field} row={rowSchema} />;
  if (!schema.items || Array.isArray(schema.items)) return <JsonField {...field} />;
  const item = { examples: schema.examples, ...schema.items };
  return isScalar(item) ? <ShortList {...field} item={item} /> : <Rows {...field} item={item} />;
}

interface FieldGridProps {
  schema: Schema;
  /** By default, all of the schema's. */
  names?: string[];
  value: Fields;
  onChange: (value: Fields) => void;
}

export function FieldGrid({ schema, names, value, onChange }: FieldGridProps) {
  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => names?.includes(name) ?? true);
  const byShape = fields.toSorted(([, a], [, b]) => rankOf(a) - rankOf(b));
  return (
    <div class="sheet-grid">
      {byShape.map(([name, field]) => (
        <Field
          key={name}
          schema={field}
          label={titleOf(name, field)}
          required={schema.required?.includes(name)}
          value={value[name]}
          onChange={(changed) => onChange(withField(value, name, changed))}
        />
      ))}
    </div>
  );
}

/** Single values, then what takes a whole line, then flags: so the grid has few holes. */
function rankOf(schema: Schema): number {
  if (schema.type === "boolean") return 2;
  return isScalar(schema) ? 0 : 1;
}

function Group({ field, children }: { field: FieldProps; children: ComponentChildren }) {
  return (
    <fieldset class="sheet-field whole-line">
      <legend class={field.bare ? "sr-only" : undefined}>{field.label}</legend>
      {children}
      {!field.bare && <small>{field.schema.description}</small>}
    </fieldset>
  );
}

function ObjectField(field: FieldProps) {
  const { schema, value, required, onChange } = field;
  return (
    <Group field={field}>
      <div class={field.bare ? undefined : "nested"}>
        <FieldGrid
          schema={schema}
          value={isFields(value) ? value : {}}
          onChange={(fields) => onChange(required || Object.keys(fields).length > 0 ? fields : undefined)}
        />
      </div>
    </Group>
  );
}

const KIND_NAMES: Record<string, string> = { object: "several values", array: "a list" };

/** A union whose branches need different controls. */
function EitherField(field: FieldProps) {
  const branches = branchesOf(field.schema);
  const scalars = branches.filter(isScalar);
  const kinds = [
    ...(scalars.length > 0 ? [{ anyOf: scalars }] : []),
    ...branches.filter((branch) => !isScalar(branch)),
  ];
  const [kind, setKind] = useState(
    Math.max(
      0,
      kinds.findIndex((kind) => isOfKind(kind, field.value)),
    ),
  );
  return (
    <Group field={field}>
      <select
        aria-label={`Kind of ${field.label}`}
        onChange={({ currentTarget }) => {
          setKind(currentTarget.selectedIndex);
          field.onChange(undefined);
        }}
      >
        {kinds.map(({ title, type = "" }: Schema, index) => (
          <option key={index} selected={index === kind}>
            {title ?? KIND_NAMES[type] ?? "one value"}
          </option>
        ))}
      </select>
      <Field {...field} key={kind} schema={kinds[kind] ?? {}} bare />
    </Group>
  );
}

function isOfKind({ type, required = [] }: Schema, value: unknown): boolean {
  if (isFields(value)) return type === "object" && required.every((name) => name in value);
  return type === (Array.isArray(value) ? "array" : undefined);
}

/** Words or numbers, always with a blank for one more. An item is removed by emptying it. */
function ShortList({ item, ...field }: FieldProps & { item: Schema }) {
  const [items, setItems] = useState<unknown[]>(Array.isArray(field.value) ? field.value : []);
  const [empty] = useState(field.value === undefined && !field.required ? undefined : []);
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = field.schema;
  const length = Math.min(Math.max(items.length + 1, minItems), Math.max(maxItems, items.length));
  const places = Array.from({ length }, (_, index) => items[index]);

  function change(index: number, value: unknown) {
    const changed = places.with(index, value);
    const kept = changed.filter((each) => each !== undefined);
    setItems(changed.slice(0, Math.max(items.length, index + 1)));
    field.onChange(kept.length > 0 ? kept : empty);
  }

  return (
    <Group field={field}>
      <div class="short-list">
        {places.map((value, index) => (
          <Field
            key={index}
            bare
            schema={item}
            label={`${field.label} ${index + 1}`}
            placeholder="Add…"
            value={value}
            onChange={(to) => change(index, to)}
          />
        ))}
      </div>
    </Group>
  );
}

/** A list of objects or of lists. */
function Rows({ item, ...field }: FieldProps & { item: Schema }) {
  const rows = Array.isArray(field.value) ? field.value : [];
  const [removals, setRemovals] = useState(0);
  return (
    <Group field={field}>
      {rows.map((row, index) => (
        <div key={`${removals} ${index}`} class="nested removable">
          <Field
            bare
            required
            schema={item}
            label={`${field.label} ${index + 1}`}
            value={row}
            onChange={(to) => field.onChange(rows.with(index, to))}
          />
          <Remove
            what={`${field.label} ${index + 1}`}
            onClick={() => {
              setRemovals(removals + 1);
              field.onChange(rows.toSpliced(index, 1));
            }}
          />
        </div>
      ))}
      <button
        type="button"
        class="small"
        disabled={rows.length >= (field.schema.maxItems ?? Number.POSITIVE_INFINITY)}
        onClick={() => field.onChange([...rows, blankOf(item)])}
      >
        <Icon name="plus" /> Add to {field.label.toLowerCase()}
      </button>
    </Group>
  );
}

/** Rows under names that the referee chooses, such as a table of weapons. */
function NamedRows({ row, ...field }: FieldProps & { row: Schema }) {
  const rows = isFields(field.value) ? field.value : {};
  const [typed, setTyped] = useState("");
  const [added, setAdded] = useState<string>();
  const name = typed.trim();
  // An emptied row keeps its place, as text that the server will name in its refusal.
  const change = (name: string, to: unknown) => field.onChange({ ...rows, [name]: to ?? "" });

  return (
    <Group field={field}>
      <div class={isScalar(row) ? "sheet-grid" : undefined}>
        {Object.entries(rows).map(([name, value]) => {
          const control = (
            <Field
              required
              bare={!isScalar(row)}
              schema={row}
              label={name}
              value={value}
              onChange={(to) => change(name, to)}
            />
          );
          return (
            <div key={name} class="removable">
              {isScalar(row) ? (
                control
              ) : (
                <Fold summary={name} open={name === added}>
                  {control}
                </Fold>
              )}
              <Remove what={name} onClick={() => field.onChange(withField(rows, name, undefined))} />
            </div>
          );
        })}
      </div>
      <div class="row inline-form">
        <input
          aria-label={`Name of a new row in ${field.label}`}
          placeholder="A new row's name"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button
          type="button"
          disabled={name === "" || Object.hasOwn(rows, name)}
          onClick={() => {
            change(name, blankOf(row));
            setAdded(name);
            setTyped("");
          }}
        >
          Add the row
        </button>
      </div>
    </Group>
  );
}

function blankOf({ type, properties = {}, required = [] }: Schema): unknown {
  if (type === "array") return [];
  if (type === "boolean") return false;
  if (type !== "object") return undefined;
  return required.reduce<Fields>((fields, name) => withField(fields, name, blankOf(properties[name] ?? {})), {});
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet square small" aria-label={`Remove ${what}`} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
