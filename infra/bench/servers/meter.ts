import { until } from "../load/timing.ts";

/** The environment that every measured server runs in. */
export const MEASURED = { NODE_ENV: "production", NODE_OPTIONS: `--import ${new URL("probe.js", import.meta.url)}` };

export interface Usage {
  cpuMicros: number;
  rss: number;
  heapUsed: number;
}

interface Probed {
  output(): string;
  signal(signal: NodeJS.Signals): void;
}

/** Reads the probe in a server's process. */
export class Meter {
  readonly #process: Probed;

  constructor(process: Probed) {
    this.#process = process;
  }

  /** As things stand. */
  usage(): Promise<Usage> {
    return this.#ask("SIGUSR2");
  }

  async cpuMicros(): Promise<number> {
    return (await this.usage()).cpuMicros;
  }

  /** After collecting the garbage, which also throws away compiled code, and so slows whatever is timed next. */
  memory(): Promise<Usage> {
    return this.#ask("SIGHUP");
  }

  async #ask(signal: NodeJS.Signals): Promise<Usage> {
    const from = this.#process.output().length;
    this.#process.signal(signal);
    const line = () => /^usage (.*)\n/m.exec(this.#process.output().slice(from))?.[1];
    return JSON.parse(await until("a server's probe", line));
  }
}
