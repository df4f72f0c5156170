import { setTimeout as sleep } from "node:timers/promises";
import { type CommandEnvelope, HEARTBEAT_MS, type Hello, LIMITS, type Refusal } from "@affray/protocol";
import type { BaseLogger } from "pino";
import type { WebSocket } from "ws";
import { explainFailure, RESTARTING } from "../failures.ts";
import { answerCommand } from "../fights/command.ts";
import type { FightRegistry } from "../fights/registry.ts";
import type { TokenBucket } from "../limits/bucket.ts";
import type { Silence } from "../limits/silent-connections.ts";
import { Queue } from "../util/queue.ts";
import { enterRoom, fightForHello, type Subscription } from "./admission.ts";
import { readFrame } from "./inbound.ts";
import type { SocketWriter } from "./writer.ts";

/** A socket is silent for two beats at most, which stays within `HEARTBEAT_MS` even on a busy node. */
const BEAT_MS = HEARTBEAT_MS * 0.4;
const BEATS_PER_PING = 5;
/** With this many messages waiting, the socket is not read until they are done. */
const MAX_INBOX = 32;
const THROTTLE_PAUSE_MS = 50;
/** How long requests and sockets get to finish when the server closes. */
export const DRAIN_MS = 5_000;

const NO_HELLO: Refusal = { code: "timeout", message: `Say hello within ${LIMITS.helloSeconds} seconds.` };

/** What is kept of the request that opened a socket. */
export interface Handshake {
  fightId: string;
  address: string;
  logger: Pick<BaseLogger, "warn" | "error">;
  silence: Silence | undefined;
}

/** One client's conversation: a hello, then commands, handled in the order sent. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #writer: SocketWriter;
  readonly #registry: FightRegistry;
  readonly #handshake: Handshake;
  readonly #allowance: TokenBucket | undefined;
  readonly #inbox = new Queue();
  /** First the hello's time limit, and then the heartbeat. */
  #timer: NodeJS.Timeout;
  #subscription: Subscription | undefined;
  #beats = 0;
  #draining = false;

  constructor(socket: WebSocket, writer: SocketWriter, registry: FightRegistry, handshake: Handshake) {
    this.#socket = socket;
    this.#writer = writer;
    this.#registry = registry;
    this.#handshake = handshake;
    this.#allowance = registry.services.throttle.messageAllowance();
    handshake.silence?.begin();
    this.#timer = setTimeout(() => writer.close(NO_HELLO), LIMITS.helloSeconds * 1000);
    socket.on("message", (data: Buffer, isBinary) => this.#receive(data, isBinary));
    socket.on("close", () => {
      clearTimeout(this.#timer);
      this.#subscription?.room.leave(this.#subscription.watcher);
    });
  }

  /** Answers the command under way, and asks the client to connect again. It will resend the rest. */
  async drain(): Promise<void> {
    this.#draining = true;
    // The answer waits behind any replay, and so for a peer that may have stopped reading.
    await Promise.race([this.#inbox.settled(), sleep(DRAIN_MS, undefined, { ref: false })]);
    this.#writer.close(RESTARTING);
  }

  get #listening(): boolean {
    return this.#writer.open && !this.#draining;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    if (this.#inbox.length >= MAX_INBOX) this.#socket.pause();
    void this.#inbox.run(async () => {
      if (this.#inbox.length === 1 && this.#socket.isPaused) this.#socket.resume();
      // A flood is slowed and not refused, since even refusing a message costs CPU.
      while (this.#listening && this.#allowance?.take() === false) await sleep(THROTTLE_PAUSE_MS);
      if (this.#listening) await this.#handle(data, isBinary);
    });
  }

  async #handle(data: Buffer, isBinary: boolean): Promise<void> {
    // A pong may be waiting behind a long run of messages.
    this.#writer.notePeerAlive();
    const frame = readFrame(data, isBinary);
    if (frame.ok) await (frame.value.type === "hello" ? this.#onHello(frame.value) : this.#onCommand(frame.value));
    else if (frame.refusal.code === "bad_protocol") this.#writer.close(frame.refusal);
    else this.#writer.sendError(frame.refusal);
  }

  async #onHello(hello: Hello): Promise<void> {
    if (this.#subscription)
      return this.#writer.sendError({ code: "not_now", message: "This socket has said hello already." });
    // A crowd that comes back at once waits for the store, which is no silence of its own.
    this.#handshake.silence?.end();
    try {
      const fight = await fightForHello(this.#registry, this.#handshake.fightId, hello);
      const caller = fight.group.authenticate(hello.token);
      if (!caller.ok) return this.#writer.close(caller.refusal);
      if (!this.#writer.open) return;
      this.#socket.once("close", fight.services.throttle.holdSocket(caller.value.seat, this.#handshake.address));
      this.#subscription = await enterRoom(fight, caller.value, this.#writer, hello);
      clearTimeout(this.#timer);
      if (this.#subscription) this.#timer = setInterval(() => this.#beat(), BEAT_MS);
    } catch (error) {
      this.#writer.close(explainFailure(error, this.#handshake.logger));
    } finally {
      if (!this.#subscription) this.#handshake.silence?.begin();
    }
  }

  async #onCommand(envelope: CommandEnvelope): Promise<void> {
    if (!this.#subscription) {
      return this.#writer.sendError({ code: "unauthorized", message: "Say hello before any command." }, envelope.id);
    }
    const { room, watcher } = this.#subscription;
    try {
      const answer = await answerCommand(room.fight, watcher.caller, envelope);
      // The client must have the command's entry before its answer.
      await watcher.catchUp();
      this.#writer.send(answer);
    } catch (error) {
      this.#writer.sendError(explainFailure(error, room.fight.logger), envelope.id);
    }
  }

  /** Heartbeats and pings would cost a crowd as much as its entries do, so as few as possible are sent. */
  #beat(): void {
    if (!this.#subscription) return;
    if (this.#writer.wasQuiet()) this.#writer.send({ type: "heartbeat", head: this.#subscription.watcher.cursor });
    if (++this.#beats % BEATS_PER_PING === 0) this.#writer.ping();
  }
}
