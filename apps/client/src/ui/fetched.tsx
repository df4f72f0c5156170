import type { Result } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "./requests.ts";
import { Loading } from "./states.tsx";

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
      {result.refusal.message}
      <button type="button" class="small" onClick={() => setTries(tries + 1)}>
        Try again
      </button>
    </div>
  );
}
