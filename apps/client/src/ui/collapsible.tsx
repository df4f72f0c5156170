import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface CollapsibleProps {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

/** Draws nothing inside until first opened: a ruleset's tables come to thousands of fields. */
export function Collapsible({ summary, open = false, children }: CollapsibleProps) {
  const [opened, setOpened] = useState(open);
  const [openAtFirst] = useState(open);
  return (
    <details class="collapsible full-width" open={openAtFirst} onToggle={() => setOpened(true)}>
      <summary>{summary}</summary>
      {opened && <div class="stack">{children}</div>}
    </details>
  );
}
