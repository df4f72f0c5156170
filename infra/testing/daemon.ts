import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { disposeLater } from "./disposal.ts";

const START_LIMIT_MS = 50_000;

export interface LaunchOptions {
  command: string;
  args: string[];
  options?: SpawnOptions;
  /** What it prints when it is ready, and where. */
  ready: RegExp;
  readyOn: "stdout" | "stderr";
  /** Ends it at once, children included. */
  killSignal: NodeJS.Signals;
}

/** A long-running program that can be ended and started again, and that never outlives this process. */
export class Daemon {
  /** Its stdout and stderr, across restarts. */
  output = "";
  #process: { child: ChildProcess; killSignal: NodeJS.Signals; ended: Promise<number | null> } | undefined;

  constructor() {
    disposeLater(() => this.end());
  }

  get pid(): number | undefined {
    return this.#process?.child.pid;
  }

  /** Gives the match of `ready`, or fails with all that the program printed. */
  async start({ command, args, options, ready, readyOn, killSignal }: LaunchOptions): Promise<RegExpExecArray> {
    await this.end();
    const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    const ended = new Promise<number | null>((resolve) => child.once("close", resolve));
    this.#process = { child, killSignal, ended };
    killWithThisProcess(child, killSignal);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }

    return new Promise((resolve, reject) => {
      const fail = (how: string) => reject(new Error(`${[command, ...args].join(" ")} ${how}:\n${this.output}`));
      setTimeout(() => fail("did not become ready"), START_LIMIT_MS).unref();
      child.once("error", reject);
      void ended.then((code) => fail(`ended with ${code} before it was ready`));
      let printed = "";
      child[readyOn].on("data", function watch(text) {
        printed += text;
        const match = ready.exec(printed);
        if (!match) return;
        child[readyOn].off("data", watch);
        resolve(match);
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#process?.child.kill(signal);
  }

  /** Gives the exit code, which is null after a fatal signal. */
  async end(signal?: NodeJS.Signals): Promise<number | null> {
    if (!this.#process) return null;
    this.signal(signal ?? this.#process.killSignal);
    // A process that a test has frozen cannot act on a signal.
    this.signal("SIGCONT");
    return this.#process.ended;
  }
}

/** A shell waits on a pipe that closes when this process dies, even by SIGKILL, and then ends the child. */
function killWithThisProcess(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined) return;
  const script = `read _; kill -s ${signal.replace("SIG", "")} ${child.pid}; kill -s CONT ${child.pid}`;
  const watcher = spawn("sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  child.once("exit", () => watcher.kill());
}
