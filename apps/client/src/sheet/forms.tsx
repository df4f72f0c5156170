import type { RulesetDetail } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { Fold } from "../ui/fold.tsx";
import { FieldGrid, SchemaField } from "./fields.tsx";
import { type Fields, isFields, type Schema, same, titleOf, withField } from "./schema.ts";

interface FormProps {
  ruleset: RulesetDetail;
  value: Fields;
  onChange: (value: Fields) => void;
}

/** A ruleset lists a sheet's most used fields first. */
const ALWAYS_SHOWN = 8;

/** The fields that matter to this sheet, with the others folded away. */
export function SheetForm({ ruleset, value, onChange }: FormProps) {
  const schema: Schema = ruleset.schemas.sheet;
  const names = Object.keys(schema.properties ?? {});
  const [shown] = useState(() => names.filter((name, index) => index < ALWAYS_SHOWN || name in value));
  const others = names.filter((name) => !shown.includes(name));
  return (
    <>
      <FieldGrid schema={schema} names={shown} value={value} onChange={onChange} />
      {others.length > 0 && (
        <Fold summary={`${others.length} more fields`}>
          <FieldGrid schema={schema} names={others} value={value} onChange={onChange} />
        </Fold>
      )}
    </>
  );
}

/** `value` holds only what differs from the ruleset's own options and tables. */
export function OptionsForm({ ruleset, value, onChange }: FormProps) {
  const schema: Schema = ruleset.schemas.options;
  const { tables: tablesSchema, ...optionSchemas } = schema.properties ?? {};
  const tables = isFields(value.tables) ? value.tables : {};

  function replace(name: string, table: unknown) {
    const replaced = unlike(ruleset.tables, withField(tables, name, table));
    onChange(withField(value, "tables", Object.keys(replaced).length > 0 ? replaced : undefined));
  }

  return (
    <>
      <FieldGrid
        schema={schema}
        names={Object.keys(optionSchemas)}
        value={{ ...ruleset.options, ...value }}
        onChange={(options) => onChange(unlike(ruleset.options, options))}
      />
      <Fold summary="House rules: change a table">
        <div class="nested">
          {Object.entries(tablesSchema?.properties ?? {}).map(([name, table]) => (
            <Table
              key={name}
              schema={table}
              label={titleOf(name, table)}
              standard={ruleset.tables[name]}
              own={tables[name]}
              onChange={(table) => replace(name, table)}
            />
          ))}
        </div>
      </Fold>
    </>
  );
}

function unlike(standard: Fields, given: Fields): Fields {
  return Object.fromEntries(Object.entries(given).filter(([name, value]) => !same(value, standard[name])));
}

interface TableProps {
  schema: Schema;
  label: string;
  standard: unknown;
  own: unknown;
  onChange: (table: unknown) => void;
}

function Table({ schema, label, standard, own, onChange }: TableProps) {
  const [restorations, setRestorations] = useState(0);
  return (
    <Fold
      summary={
        <>
          {label} {own !== undefined && <span class="chip">changed</span>}
        </>
      }
    >
      {schema.description && <small>{schema.description}</small>}
      <SchemaField
        key={restorations}
        bare
        required
        schema={schema}
        label={label}
        value={own ?? standard}
        onChange={onChange}
      />
      {own !== undefined && (
        <button
          type="button"
          class="small"
          onClick={() => {
            onChange(undefined);
            setRestorations(restorations + 1);
          }}
        >
          Restore the standard table
        </button>
      )}
    </Fold>
  );
}
