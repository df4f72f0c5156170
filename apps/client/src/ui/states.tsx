import type { ComponentChildren } from "preact";
import type { PageRefusal } from "../services/results.ts";
import { messageOf } from "./field-labels.ts";
import { bringIntoView } from "./focus.ts";
import { Icon } from "./icon.tsx";

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      <Icon name="die" />
      {children}
    </p>
  );
}

/** Where a list would be, says why it is empty. */
export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="empty">{children}</p>;
}

/** Fills a page that cannot go on: what happened, and what to do. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="notice card stack" role="alert">
      <Icon name="swords" />
      <h1>{title}</h1>
      {children}
    </section>
  );
}

export function ReloadButton({ label }: { label: string }) {
  return (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {label}
    </button>
  );
}

/** Goes beside the control that was refused. */
export function RefusalNote({ refusal }: { refusal: PageRefusal | undefined }) {
  if (!refusal || isRemedied(refusal)) return null;
  return (
    <p ref={bringIntoView} class="refusal" role="alert">
      {messageOf(refusal)}
      <RemedyButton refusal={refusal} />
    </p>
  );
}

export function isRemedied({ remedy }: PageRefusal): boolean {
  return remedy?.isNeeded() === false;
}

export function RemedyButton({ refusal: { remedy } }: { refusal: PageRefusal }) {
  if (!remedy) return null;
  return (
    <button type="button" class="small" onClick={remedy.apply}>
      {remedy.label}
    </button>
  );
}
