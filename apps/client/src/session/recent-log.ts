import type { Entry, LogPage, Result } from "@affray/protocol/client";
import { signal } from "@preact/signals";

export const ENTRIES_A_PAGE = 200;

type ReadLog = (query: { after: number; limit: number }) => Promise<Result<LogPage>>;

/** The recent end of a log: live entries as they come, and earlier ones on request. Joining never waits for it. */
export class RecentLog {
  readonly entries = signal<readonly Entry[]>([]);
  readonly #read: ReadLog;
  #head: number;
  /** How many entries to keep. A television left on all night must not hold the whole fight. */
  #wanted = ENTRIES_A_PAGE;
  #reading = false;

  constructor(read: ReadLog, head: number) {
    this.#read = read;
    this.#head = head;
  }

  get hasEarlier(): boolean {
    return (this.entries.value[0]?.seq ?? 1) > 1;
  }

  add(entries: readonly Entry[]): void {
    this.#head = entries.at(-1)?.seq ?? this.#head;
    this.entries.value = [...this.entries.peek(), ...entries].slice(-this.#wanted * 2);
  }

  loadEarlier(): void {
    this.#wanted = this.entries.peek().length + ENTRIES_A_PAGE;
    this.loadMissing();
  }

  /** Fetches whatever is wanted and missing. After a failure, a later call makes up for it. */
  async loadMissing(): Promise<void> {
    const missing = () => {
      const first = this.entries.peek()[0]?.seq ?? this.#head + 1;
      const limit = Math.min(first - 1, this.#wanted - this.entries.peek().length, ENTRIES_A_PAGE);
      return { after: first - 1 - limit, limit };
    };
    if (this.#reading || missing().limit <= 0) return;
    this.#reading = true;
    const wanted = missing();
    const earlier = await readRange(this.#read, wanted);
    this.#reading = false;
    const held = this.entries.peek();
    const adjoins = !held[0] || held[0].seq === wanted.after + wanted.limit + 1;
    if (earlier.ok && adjoins) this.entries.value = [...earlier.value, ...held];
  }
}

/** The server may cut a page short, so this asks until it has the whole range. */
export async function readRange(read: ReadLog, range: { after: number; limit: number }): Promise<Result<Entry[]>> {
  const entries: Entry[] = [];
  while (entries.length < range.limit) {
    const page = await read({ after: range.after + entries.length, limit: range.limit - entries.length });
    if (!page.ok) return page;
    if (page.value.entries.length === 0) break;
    entries.push(...page.value.entries);
  }
  return { ok: true, value: entries };
}
