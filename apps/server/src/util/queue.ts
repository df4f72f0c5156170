/** Runs tasks one at a time, in the order given. A task that fails does not stop those behind it. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  get length(): number {
    return this.#length;
  }

  run<T>(task: () => Promise<T>): Promise<T> {
    this.#length++;
    const result = this.#last.then(task).finally(() => this.#length--);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves once the tasks queued so far are over. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
