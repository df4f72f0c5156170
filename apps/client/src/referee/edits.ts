import type { Command, Refusal, Result } from "@affray/protocol/client";
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { DONE, type PageRefusal, refused } from "../services/results.ts";
import { readStored, writeStored } from "../services/storage.ts";
import type { LiveFight } from "../session/fight-context.ts";
import { withFieldLabel } from "../ui/field-labels.ts";

type Send = LiveFight["send"];

/** What is typed into a field that is edited in place, until the server has stored it. */
export interface Edit {
  /** Says whose field it is too: "False name for Wight". */
  name: string;
  label: string;
  text: string;
  /** What stores the text. There is none if it is the stored value. */
  command?: Command;
  /** Why the page will not send it. */
  fault?: string;
  saving?: Promise<void>;
  refusal?: Refusal;
}

const INTERRUPTED: Refusal = { code: "unavailable", message: "The page was left before the server confirmed it." };

/**
 * One fight's edits that are not stored yet, by field. They outlive their forms and, in the tab's storage, the page,
 * so that no refusal is lost with either.
 */
export class Edits {
  readonly unsaved = signal<ReadonlyMap<string, Edit>>(new Map());
  readonly #key: string;
  readonly #send: Send;

  constructor(fight: string, send: Send) {
    this.#key = `edits.${fight}`;
    this.#send = send;
    // The fight may have moved on, so an edit that was left is not sent unasked.
    const left = readStored<[string, Edit][]>(this.#key, "sessionStorage") ?? [];
    this.unsaved.value = new Map(left.map(([field, edit]) => [field, { refusal: INTERRUPTED, ...edit }]));
  }

  /** Sends a command only once every edit is stored: a reveal must not go ahead without its false name. */
  sendAfter: Send = async (command) => {
    if (this.unsaved.peek().size === 0 || isAlwaysSafe(command)) return this.#send(command);
    await Promise.all([...this.unsaved.peek().keys()].map((field) => this.save(field)));
    const failed = [...this.unsaved.peek()].find(([, { refusal }]) => refusal);
    return failed ? { ok: false, refusal: this.#heldUpBy(...failed) } : this.#send(command);
  };

  set(field: string, edit: Edit): void {
    this.#keep(new Map(this.unsaved.peek()).set(field, edit));
  }

  discard(field: string): void {
    this.#keep(new Map([...this.unsaved.peek()].filter(([each]) => each !== field)));
  }

  /** Sends the field's edit, unless it is on its way or has been refused. */
  async save(field: string): Promise<void> {
    const edit = this.unsaved.peek().get(field);
    if (!edit || edit.saving || edit.refusal) return edit?.saving;
    const saving: Promise<void> = this.#request(edit).then((result) => {
      if (this.unsaved.peek().get(field)?.saving !== saving) return;
      if (result.ok) this.discard(field);
      else this.set(field, { ...edit, refusal: result.refusal });
    });
    this.set(field, { ...edit, saving });
    return saving;
  }

  async #request({ label, command, fault }: Edit): Promise<Result<unknown>> {
    if (fault) return refused("invalid", `${label} ${fault}.`);
    return command ? withFieldLabel(await this.#send(command), label) : DONE;
  }

  #heldUpBy(field: string, edit: Edit): PageRefusal {
    return {
      code: "not_now",
      message: `Not done, since “${edit.name}” was not saved. Correct or discard that first.`,
      remedy: {
        label: "Discard that edit",
        isNeeded: () => this.unsaved.value.get(field) === edit,
        apply: () => this.discard(field),
      },
    };
  }

  #keep(edits: ReadonlyMap<string, Edit>): void {
    this.unsaved.value = edits;
    const changes = [...edits].filter(([, { command, fault }]) => command || fault);
    const kept = changes.map(([field, edit]) => [field, { ...edit, saving: undefined }]);
    writeStored(this.#key, kept, "sessionStorage");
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
