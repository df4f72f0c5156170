import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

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
