import { type Audience, audienceOf } from "@affray/protocol";
import { explainFailure } from "../failures.ts";
import type { Caller } from "../fights/group.ts";
import type { LiveFight } from "../fights/live-fight.ts";
import type { StoredEntry } from "../store/entries.ts";
import { type EntriesFrame, entriesFrame, type Frames } from "./frames.ts";
import type { SocketWriter } from "./writer.ts";

interface Source {
  readonly fight: LiveFight;
  readonly frames: Frames;
}

/**
 * One socket's place in a fight's log. It is only ever sent what follows its cursor, so first join, resume and live
 * play are one path, and no entry can be skipped or doubled: what arrives during a read waits in the fight's history.
 */
export class Watcher {
  readonly caller: Caller;
  readonly writer: SocketWriter;
  readonly #source: Source;
  readonly #audience: Audience;
  #cursor: number;
  #prompt: string | undefined;
  #replaying: Promise<void> | undefined;

  constructor(source: Source, caller: Caller, writer: SocketWriter, cursor: number) {
    this.caller = caller;
    this.writer = writer;
    this.#source = source;
    this.#audience = audienceOf(caller.seat.role);
    this.#cursor = cursor;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get isSpectator(): boolean {
    return this.caller.seat.role === "spectator";
  }

  /** Sends the entries up to the head, then the prompt. Gives a promise only if that could not be done at once. */
  catchUp(): Promise<void> | undefined {
    if (this.#replaying) return this.#replaying;
    const { frames } = this.#source;
    if (this.#cursor < frames.head.seq) {
      const frame = frames.entriesAfter(this.#cursor, this.#audience);
      if (frame?.through !== frames.head.seq) {
        this.#replaying = this.#replay();
        return this.#replaying;
      }
      this.#sendEntries(frame);
    }
    this.#sendPrompt();
    return undefined;
  }

  /** Goes through a long backlog as fast as the peer reads it, and the group's share allows. */
  async #replay(): Promise<void> {
    const { fight } = this.#source;
    try {
      do {
        await this.writer.drained();
        await this.#sendPage(await fight.history.after(this.#cursor));
      } while (this.#cursor < fight.head.seq && this.writer.open);
      this.#sendPrompt();
    } catch (error) {
      this.writer.close(explainFailure(error, fight.logger));
    } finally {
      this.#replaying = undefined;
    }
  }

  async #sendPage(page: StoredEntry[]): Promise<void> {
    const { share } = this.#source.fight;
    await share.run(this.caller.seat.id, () => {
      for (let rest = page; rest.length > 0; rest = rest.filter(({ seq }) => seq > this.#cursor)) {
        const frame = entriesFrame(rest, this.#audience);
        share.chargeBytes(frame.bytes.length);
        this.#sendEntries(frame);
      }
    });
  }

  #sendEntries({ bytes, through }: EntriesFrame): void {
    this.writer.writeFrame(bytes);
    this.#cursor = through;
  }

  #sendPrompt(): void {
    // A spectator can do nothing at any step, and a crowd need not be told so again.
    if (this.isSpectator && this.#prompt) return;
    const prompt = this.#source.frames.prompt(this.caller.seat);
    if (prompt && prompt !== this.#prompt) this.writer.write(prompt);
    this.#prompt = prompt;
  }
}
