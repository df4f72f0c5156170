import { setTimeout as sleep } from "node:timers/promises";
import { type CommandEnvelope, HEARTBEAT_MS, type Hello, LIMITS, type Refusal } from "@affray/protocol";
import type { BaseLogger } from "pino";
import type { WebSocket } from "ws";
import { explainFailure, RESTARTING } from "../failures.ts";
import { answerCommand } from "../fights/command.ts";
import type { FightRegistry } from "../fights/registry.ts";
import type { Bucket } from "../limits/bucket.ts";
import { Queue } from "../util/queue.ts";
import { enterRoom, fightFor, type Visit } from "./admission.ts";
import { readFrame } from "./inbound.ts";
import type { Wire } from "./wire.ts";

/** A silence lasts two beats at most, which leaves a busy node some slack in keeping the protocol's promise. */
const BEAT_MS = HEARTBEAT_MS * 0.4;
const BEATS_PER_PING = 5;
/** With this many messages waiting, the socket is not read until they are done. */
const LONGEST_INBOX = 32;
const REST_MS = 50;
/** How long requests and sockets get to finish when the server closes. */
export const DRAIN_MS = 5_000;

const NO_HELLO: Refusal = { code: "timeout", message: `Say hello within ${LIMITS.helloSeconds} seconds.` };

/** What the request that opened a socket said. */
export interface Caller {
  fightId: string;
  address: string;
  logger: Pick<BaseLogger, "warn" | "error">;
}

/** One client's conversation: a hello, then commands, handled in the order sent. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #wire: Wire;
  readonly #registry: FightRegistry;
  readonly #caller: Caller;
  readonly #allowance: Bucket | undefined;
  readonly #inbox = new Queue();
  /** Waits for the hello, and then beats. */
  #timer: NodeJS.Timeout;
  #visit: Visit | undefined;
  #beats = 0;
  #draining = false;

  constructor(socket: WebSocket, wire: Wire, registry: FightRegistry, caller: Caller) {
    this.#socket = socket;
    this.#wire = wire;
    this.#registry = registry;
    this.#caller = caller;
    this.#allowance = registry.services.throttle.messageAllowance();
    this.#timer = setTimeout(() => wire.close(NO_HELLO), LIMITS.helloSeconds * 1000);
    socket.on("message", (data: Buffer, isBinary) => this.#receive(data, isBinary));
    socket.on("close", () => {
      clearTimeout(this.#timer);
      this.#visit?.room.leave(this.#visit.watcher);
    });
  }

  /** Answers the command under way, and asks the client to connect again. It will resend the rest. */
  async drain(): Promise<void> {
    this.#draining = true;
    // The answer waits behind any replay, and so for a peer that may have stopped reading.
    await Promise.race([this.#inbox.settled(), sleep(DRAIN_MS, undefined, { ref: false })]);
    this.#wire.close(RESTARTING);
  }

  get #listening(): boolean {
    return this.#wire.open && !this.#draining;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    if (this.#inbox.length >= LONGEST_INBOX) this.#socket.pause();
    void this.#inbox.run(async () => {
      if (this.#inbox.length === 1 && this.#socket.isPaused) this.#socket.resume();
      // Even errors cost something to give, so a flood is left waiting in the network.
      while (this.#listening && this.#allowance?.take() === false) await sleep(REST_MS);
      if (this.#listening) await this.#handle(data, isBinary);
    });
  }

  async #handle(data: Buffer, isBinary: boolean): Promise<void> {
    // A pong may be waiting behind a long run of messages.
    this.#wire.notePeerAlive();
    const frame = readFrame(data, isBinary);
    if (frame.ok) await (frame.value.type === "hello" ? this.#greet(frame.value) : this.#answer(frame.value));
    else if (frame.refusal.code === "bad_protocol") this.#wire.close(frame.refusal);
    else this.#wire.complain(frame.refusal);
  }

  async #greet(hello: Hello): Promise<void> {
    if (this.#visit) return this.#wire.complain({ code: "not_now", message: "This socket has said hello already." });
    try {
      const fight = await fightFor(this.#registry, this.#caller.fightId, hello);
      const pass = fight.group.admit(hello.token);
      if (!pass.ok) return this.#wire.close(pass.refusal);
      if (!this.#wire.open) return;
      this.#socket.once("close", fight.services.throttle.holdSocket(pass.value.seat, this.#caller.address));
      this.#visit = await enterRoom(fight, pass.value, this.#wire, hello);
      clearTimeout(this.#timer);
      if (this.#visit) this.#timer = setInterval(() => this.#beat(), BEAT_MS);
    } catch (error) {
      this.#wire.close(explainFailure(error, this.#caller.logger));
    }
  }

  async #answer(envelope: CommandEnvelope): Promise<void> {
    if (!this.#visit) {
      return this.#wire.complain({ code: "unauthorized", message: "Say hello before any command." }, envelope.id);
    }
    const { room, watcher } = this.#visit;
    try {
      const answer = await answerCommand(room.fight, watcher.pass, envelope);
      // An answer follows the entries that explain it.
      await watcher.catchUp();
      this.#wire.send(answer);
    } catch (error) {
      this.#wire.complain(explainFailure(error, room.fight.logger), envelope.id);
    }
  }

  /** Heartbeats and pings would cost a crowd as much as its entries do, so they are as few as will serve. */
  #beat(): void {
    if (!this.#visit) return;
    if (this.#wire.wasQuiet()) this.#wire.send({ type: "heartbeat", head: this.#visit.watcher.cursor });
    if (++this.#beats % BEATS_PER_PING === 0) this.#wire.ping();
  }
}
