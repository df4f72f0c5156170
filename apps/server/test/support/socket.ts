import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { check, evolve, ServerMessage } from "@affray/protocol";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";

export function fold(entries, view) {
  return entries.flatMap(({ events }) => events).reduce(evolve, view);
}

export function eventsOf(entries, type) {
  return entries.flatMap(({ events }) => events).filter((event) => event.type === type);
}

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A bare client that mends nothing, so that a test sees just what the server sent. */
export class Socket {
  frames = [];
  messages = [];
  closeCode;
  #listeners = new Set();

  static async open(node, fightId) {
    const socket = new Socket(new WebSocket(`${node.url.replace("http", "ws")}/v1/fights/${fightId}/socket`));
    await once(socket.ws, "open");
    return socket;
  }

  constructor(ws) {
    this.ws = ws;
    ws.on("error", () => {});
    ws.on("close", (code) => {
      this.closeCode = code;
    });
    ws.on("message", (data) => {
      this.frames.push(String(data));
      this.messages.push(JSON.parse(String(data)));
      for (const listener of this.#listeners) listener();
    });
    onTestFinished(() => {
      ws.terminate();
      const misfits = this.messages.map((message) => check(ServerMessage, message, "message").refusal);
      expect(misfits.filter(Boolean)).toEqual([]);
    });
  }

  all(type) {
    return this.messages.filter((message) => message.type === type);
  }

  get welcome() {
    return this.all("welcome")[0];
  }

  get entries() {
    return this.all("entries").flatMap(({ entries }) => entries);
  }

  get head() {
    return this.entries.at(-1)?.seq ?? (this.welcome.view ? this.welcome.head : 0);
  }

  get view() {
    return fold(this.entries, this.welcome.view);
  }

  get prompt() {
    return this.all("prompt").at(-1);
  }

  get presence() {
    return this.all("presence").at(-1);
  }

  get error() {
    return this.all("error").at(-1);
  }

  send(message) {
    this.ws.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** Sends a message, and gives the first one after it that `isReply`. */
  ask(message, isReply = ({ type }) => ["error", "refused", "accepted"].includes(type)) {
    const start = this.messages.length;
    this.send(message);
    return new Promise((resolve) => {
      const look = () => {
        const reply = this.messages.slice(start).find(isReply);
        if (reply && this.#listeners.delete(look)) resolve(reply);
      };
      this.#listeners.add(look);
    });
  }

  /** Gives the first prompt, which ends a join, or the error. */
  hello(token, cursor = {}) {
    return this.ask({ type: "hello", protocol: 1, token, ...cursor }, ({ type }) => ["prompt", "error"].includes(type));
  }

  command(command, id = randomUUID()) {
    return this.ask({ type: "command", id, command }, (message) => message.id === id);
  }

  /** Sends a command many times without waiting, and gives the answers. */
  async volley(count, command, id = "volley") {
    const start = this.messages.length;
    const answers = () => this.messages.slice(start).filter((message) => message.id === id);
    for (const _ of range(1, count)) this.send({ type: "command", id, command });
    await expect.poll(() => answers().length).toBe(count);
    return answers();
  }

  /** A command that has to be accepted. Gives its `seq`. */
  async do(command, id) {
    const answer = await this.command(command, id);
    expect(answer).toEqual({ type: "accepted", id: answer.id, seq: expect.any(Number) });
    return answer.seq;
  }

  async reach(seq) {
    await expect.poll(() => this.head).toBeGreaterThanOrEqual(seq);
  }

  async closed() {
    await expect.poll(() => this.closeCode).toBeDefined();
    return this.closeCode;
  }
}
