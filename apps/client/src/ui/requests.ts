import type { Refusal, Result } from "@affray/protocol/client";
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

export interface RequestState {
  busy: boolean;
  refusal: Refusal | undefined;
  /** Does nothing while an earlier request is on its way, so that a double tap asks once. */
  run<T>(request: () => Promise<Result<T>>, onDone?: (value: T) => void): Promise<void>;
}

/** The state of one control's request. */
export function useRequest(): RequestState {
  const busy = useSignal(false);
  const refusal = useSignal<Refusal>();
  return {
    busy: busy.value,
    refusal: refusal.value,
    async run(request, onDone) {
      if (busy.peek()) return;
      busy.value = true;
      refusal.value = undefined;
      const result = await request();
      busy.value = false;
      if (result.ok) onDone?.(result.value);
      else refusal.value = result.refusal;
    },
  };
}

/** Loads again when `inputs` change, keeping the last answer meanwhile. Undefined until the first. */
export function useLoaded<T>(load: () => Promise<Result<T>>, inputs: unknown[]): Result<T> | undefined {
  const [result, setResult] = useState<Result<T>>();
  useEffect(() => {
    let active = true;
    load().then((loaded) => active && setResult(loaded));
    return () => {
      active = false;
    };
  }, inputs);
  return result;
}
