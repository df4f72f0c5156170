/**
 * Shares runs of `task` among its callers. Each caller gets a run that began after its call, so it never sees older
 * data than it would have alone, and any number of callers cost at most two runs.
 */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let waiting: Promise<void> | undefined;

  function start(): Promise<void> {
    waiting = undefined;
    running = task().finally(() => {
      running = undefined;
    });
    return running;
  }

  return () => {
    if (!waiting && running) waiting = running.then(start, start);
    return waiting ?? start();
  };
}
