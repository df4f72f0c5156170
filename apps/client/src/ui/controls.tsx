import type { Result } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useAttempt } from "./requests.ts";
import { RefusalNote } from "./states.tsx";

interface Asks<T> {
  request: () => Promise<Result<T>>;
  onDone?: (value: T) => void;
  class?: string;
  children: ComponentChildren;
}

/** Ignores the second half of a double click, which may have landed on a button that the first half brought there. */
function onceOnly(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => detail < 2 && act();
}

/** A button that asks the server, shows as pending meanwhile, and has any refusal beside it. */
export function RequestButton<T>(props: Asks<T> & { label?: string; disabled?: boolean }) {
  const { busy, refusal, run } = useAttempt();
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={props.label}
        aria-busy={busy}
        disabled={props.disabled}
        onClick={onceOnly(() => run(props.request, props.onDone))}
      >
        {props.children}
      </button>
      <RefusalNote refusal={refusal} />
    </>
  );
}

/** A form that asks the server. A refusal leaves what was typed as it is. */
export function RequestForm<T>(props: Asks<T> & { submit: string }) {
  const { busy, refusal, run } = useAttempt();
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        run(props.request, props.onDone);
      }}
    >
      {props.children}
      <button type="submit" class="primary" aria-busy={busy}>
        {props.submit}
      </button>
      <RefusalNote refusal={refusal} />
    </form>
  );
}

/** A label around one input, select or text area. */
export function Labelled(props: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="labelled">
      <span>{props.label}</span>
      {props.children}
      {props.hint && <small>{props.hint}</small>}
    </label>
  );
}

export function Switch(props: { on: boolean; onChange: (on: boolean) => void; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      {props.children}
    </button>
  );
}

/** A switch whose state is the server's. */
export function RequestSwitch(props: {
  on: boolean;
  request: (on: boolean) => Promise<Result<unknown>>;
  children: ComponentChildren;
}) {
  const { refusal, run } = useAttempt();
  return (
    <>
      <Switch on={props.on} onChange={(on) => run(() => props.request(on))}>
        {props.children}
      </Switch>
      <RefusalNote refusal={refusal} />
    </>
  );
}

/** A button with its detail under its label or, when greyed, the reason. */
export function OptionButton(props: {
  label: string;
  detail?: string;
  why?: string;
  pressed?: boolean;
  onClick: () => void;
}) {
  const note = props.why ?? props.detail;
  return (
    <button
      type="button"
      class="option"
      disabled={!!props.why}
      aria-pressed={props.pressed}
      onClick={onceOnly(props.onClick)}
    >
      <span>{props.label}</span> {note && <small>{note}</small>}
    </button>
  );
}
