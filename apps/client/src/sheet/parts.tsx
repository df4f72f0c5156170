import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import type { FieldProps } from "./scalars.tsx";

/** Draws nothing inside until first opened: a ruleset's tables come to thousands of fields. */
export function Fold({
  summary,
  open = false,
  children,
}: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [opened, setOpened] = useState(open);
  const [openAtFirst] = useState(open);
  return (
    <details class="fold whole-line" open={openAtFirst} onToggle={() => setOpened(true)}>
      <summary>{summary}</summary>
      {opened && <div class="stack">{children}</div>}
    </details>
  );
}

export function Group({ field, children }: { field: FieldProps; children: ComponentChildren }) {
  return (
    <fieldset class="sheet-field whole-line">
      <legend class={field.bare ? "sr-only" : undefined}>{field.label}</legend>
      {children}
      {!field.bare && <small>{field.schema.description}</small>}
    </fieldset>
  );
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button type="button" class="quiet square small" aria-label={`Remove ${what}`} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
