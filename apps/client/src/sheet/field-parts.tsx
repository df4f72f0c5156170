import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon.tsx";
import type { FieldProps } from "./scalar-fields.tsx";

export function FieldGroup({ field, children }: { field: FieldProps; children: ComponentChildren }) {
  return (
    <fieldset class="sheet-field full-width">
      <legend class={field.bare ? "sr-only" : undefined}>{field.label}</legend>
      {children}
      {!field.bare && <small>{field.schema.description}</small>}
    </fieldset>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet square small" aria-label={`Remove ${what}`} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
