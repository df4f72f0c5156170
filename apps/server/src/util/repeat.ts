/** Runs `task` now, and again `pauseMs` after each run. Gives the function that stops it. */
export function repeat(pauseMs: number, task: () => Promise<void>, onError: (error: unknown) => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function run(): Promise<void> {
    await task().catch(onError);
    if (!stopped) timer = setTimeout(run, pauseMs);
  }

  void run();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
