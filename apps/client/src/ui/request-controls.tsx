import type { Result } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ignoreDoubleClick, Labelled, Switch } from "./controls.tsx";
import { messageOf } from "./field-labels.ts";
import { useLoaded, useRequest } from "./requests.ts";
import { Loading, RefusalNote } from "./states.tsx";

interface RequestProps<T> {
  request: () => Promise<Result<T>>;
  onDone?: (value: T) => void;
  class?: string;
  children: ComponentChildren;
}

/** A button that asks the server, shows as pending meanwhile, and has any refusal beside it. */
export function RequestButton<T>(props: RequestProps<T> & { label?: string; disabled?: boolean }) {
  const { busy, refusal, run } = useRequest();
  return (
    <>
      <button
        type="button"
        class={props.class}
        aria-label={props.label}
        aria-busy={busy}
        disabled={props.disabled}
        onClick={ignoreDoubleClick(() => run(props.request, props.onDone))}
      >
        {props.children}
      </button>
      <RefusalNote refusal={refusal} />
    </>
  );
}

/** A form that asks the server. A refusal leaves what was typed as it is. */
export function RequestForm<T>(props: RequestProps<T> & { submit: string; long?: boolean }) {
  const { busy, refusal, run } = useRequest();
  const foot = (
    <>
      <button type="submit" class="primary" aria-busy={busy}>
        {props.submit}
      </button>
      <RefusalNote refusal={refusal} />
    </>
  );
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        run(props.request, props.onDone);
      }}
    >
      {props.children}
      {props.long ? <div class="dialog-foot row">{foot}</div> : foot}
    </form>
  );
}

/** A switch whose state is the server's. */
export function RequestSwitch(props: {
  on: boolean;
  request: (on: boolean) => Promise<Result<unknown>>;
  children: ComponentChildren;
}) {
  const { refusal, run } = useRequest();
  return (
    <>
      <Switch on={props.on} onChange={(on) => run(() => props.request(on))}>
        {props.children}
      </Switch>
      <RefusalNote refusal={refusal} />
    </>
  );
}

/** A menu whose state is the server's. */
export function RequestSelect<Id extends string>(props: {
  label: string;
  value: string;
  options: readonly { id: Id; label: string }[];
  request: (id: Id) => Promise<Result<unknown>>;
}) {
  const { busy, refusal, run } = useRequest({ lastCounts: true });
  return (
    <>
      <Labelled label={props.label}>
        <select
          aria-busy={busy}
          value={props.value}
          onChange={({ currentTarget }) => run(() => props.request(currentTarget.value as Id))}
        >
          {props.options.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </Labelled>
      <RefusalNote refusal={refusal} />
    </>
  );
}

interface FetchedProps<T> {
  /** Called once. To load something else, give the element another `key`. */
  load: () => Promise<Result<T>>;
  children: (value: T) => ComponentChildren;
}

/** Draws what `load` brings. If that fails, says why and offers another try. */
export function Fetched<T>({ load, children }: FetchedProps<T>) {
  const [tries, setTries] = useState(1);
  const result = useLoaded(load, [tries]);
  if (!result) return <Loading />;
  if (result.ok) return <>{children(result.value)}</>;
  return (
    <div class="refusal row spread" role="alert">
      {messageOf(result.refusal)}
      <button type="button" class="small" onClick={() => setTries(tries + 1)}>
        Try again
      </button>
    </div>
  );
}
