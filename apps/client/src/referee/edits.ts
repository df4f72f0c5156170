import type { Command, Refusal, Result } from "@affray/protocol/client";
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { refused } from "../services/results.ts";
import type { LiveFight } from "../session/fight-context.ts";

type Send = LiveFight["send"];

/** What is typed into a field that is edited in place, until the server has stored it. */
export interface Edit {
  /** Says whose field it is too: "False name for Wight". */
  name: string;
  text: string;
  request: (send: Send) => Promise<Result<unknown>>;
  saving?: Promise<void>;
  refusal?: Refusal;
}

/** The edits that are not stored yet, by field. They outlive their forms, so that no refusal is lost with one. */
export class Edits {
  readonly unsaved = signal<ReadonlyMap<string, Edit>>(new Map());
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Sends a command only once every edit is stored: a reveal must not go ahead without its false name. */
  sendAfter: Send = async (command) => {
    if (this.unsaved.peek().size === 0 || isAlwaysSafe(command)) return this.#send(command);
    await Promise.all([...this.unsaved.peek().keys()].map((field) => this.save(field)));
    const failed = [...this.unsaved.peek().values()].find(({ refusal }) => refusal);
    if (!failed) return this.#send(command);
    return refused("not_now", `Not done, since “${failed.name}” was not saved. Correct or discard that first.`);
  };

  set(field: string, edit: Edit): void {
    this.unsaved.value = new Map(this.unsaved.peek()).set(field, edit);
  }

  discard(field: string): void {
    this.unsaved.value = new Map([...this.unsaved.peek()].filter(([each]) => each !== field));
  }

  /** Sends the field's edit, unless it is on its way or has been refused. */
  async save(field: string): Promise<void> {
    const edit = this.unsaved.peek().get(field);
    if (!edit || edit.saving || edit.refusal) return edit?.saving;
    const saving: Promise<void> = edit.request(this.#send).then((result) => {
      if (this.unsaved.peek().get(field)?.saving !== saving) return;
      if (result.ok) this.discard(field);
      else this.set(field, { ...edit, refusal: result.refusal });
    });
    this.set(field, { ...edit, saving });
    return saving;
  }
}

/** Talking, hiding and stopping give nothing away and play nothing, whatever is left unsaved. */
function isAlwaysSafe(command: Command): boolean {
  return command.type === "pace" ? command.paused === true : ["say", "hide", "halt"].includes(command.type);
}

export const EditsContext = createContext<Edits | undefined>(undefined);

export function useEdits(): Edits {
  const edits = useContext(EditsContext);
  if (!edits) throw new Error("useEdits is only for the referee's screen.");
  return edits;
}
