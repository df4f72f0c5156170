import { fork } from "node:child_process";
import { once } from "node:events";
import { disposeLater } from "../../testing/disposal.ts";
import type { Order } from "./crowd-process.ts";
import type { Ticket } from "./dialects.ts";

/** Many spectators, in another process. Entries are counted from 1, from when they joined. */
export class Crowd {
  readonly #process = fork(new URL("crowd-process.ts", import.meta.url), {
    execArgv: ["--import", "tsx"],
    serialization: "advanced",
  });
  readonly #ended = once(this.#process, "exit");

  constructor() {
    disposeLater(() => this.disperse());
    this.#process.once("exit", (code) => {
      if (code) throw new Error("The spectators' process failed.");
    });
  }

  async join(ticket: Ticket, count: number): Promise<void> {
    await this.#ask({ join: ticket, count });
  }

  /** Resolves when every spectator has this entry. */
  async has(entry: number): Promise<void> {
    await this.#ask({ awaitEntry: entry, giveTimes: false });
  }

  /** For each spectator, the milliseconds from `since` until it had this entry. */
  async delays(entry: number, since: number): Promise<number[]> {
    return (await this.#ask({ awaitEntry: entry, giveTimes: true })).map((time) => time - since);
  }

  async disperse(): Promise<void> {
    this.#process.kill("SIGKILL");
    await this.#ended;
  }

  async #ask(order: Order): Promise<number[]> {
    this.#process.send(order);
    const [reply] = await once(this.#process, "message");
    return reply;
  }
}
