import { isUtf16 } from "@affray/protocol/verify";
import type { Rereadable } from "../util/spool.ts";
import { safeLines } from "./safe-lines.ts";
import type { TimeSlices } from "./time-slices.ts";

/** A file to restore. It is read from its start for each thing that is done with it. */
export class ArchiveFile {
  readonly #file: Rereadable;

  constructor(
    file: Rereadable,
    readonly slices: TimeSlices,
    /** The most that one line may weigh. */
    readonly room: number,
  ) {
    this.#file = file;
  }

  lines(): AsyncIterable<string> {
    return this.slices.lines(safeLines(this.#chunks(), this.room));
  }

  /** Whether it is in UTF-8, or says that it is in UTF-16. */
  async isUnicode(): Promise<boolean> {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    function decodes(chunk?: Uint8Array): boolean {
      try {
        decoder.decode(chunk, { stream: chunk !== undefined });
        return true;
      } catch {
        return false;
      }
    }
    let isFirst = true;
    for await (const chunk of this.#chunks()) {
      if (!decodes(chunk)) return isFirst && isUtf16(chunk);
      isFirst = false;
    }
    return decodes();
  }

  #chunks(): AsyncIterable<Uint8Array> {
    return this.slices.chunks(this.#file.read());
  }
}
