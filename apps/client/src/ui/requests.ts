import type { Refusal, Result } from "@affray/protocol/client";
import { signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface RequestState {
  busy: boolean;
  refusal: Refusal | undefined;
  run<T>(request: () => Promise<Result<T>>, onDone?: (value: T) => void): Promise<void>;
}

/** The last refusal whose control had left the screen when it came, as when another player took the character. */
export const strayRefusal = signal<Refusal>();

/**
 * The state of one control's request. While one is on its way another is ignored, so that a double tap asks once.
 * Where a second tap is a change of mind, `lastCounts` lets it through, and only its answer is shown.
 */
export function useRequest({ lastCounts = false } = {}): RequestState {
  const busy = useSignal(false);
  const refusal = useSignal<Refusal>();
  const control = useRef({ drawn: true, requests: 0 }).current;
  useLayoutEffect(
    () => () => {
      control.drawn = false;
    },
    [],
  );

  return {
    busy: busy.value,
    refusal: refusal.value,
    async run(request, onDone) {
      if (busy.peek() && !lastCounts) return;
      const number = ++control.requests;
      busy.value = true;
      refusal.value = undefined;
      strayRefusal.value = undefined;
      const result = await request();
      if (number !== control.requests) return;
      busy.value = false;
      if (result.ok) onDone?.(result.value);
      else (control.drawn ? refusal : strayRefusal).value = result.refusal;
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
