import type { Audience } from "@affray/protocol";
import { NO_SUCH_FIGHT, RequestError } from "../failures.ts";
import type { Entries, StoredEntry } from "../store/entries.ts";
import { PAGE_ENTRIES } from "./fold.ts";

const RECENT_ENTRIES = 64;
const PAGES_KEPT = 32;
const PAGE_KEPT_MS = 5_000;

/** A fight's entries: the latest from memory, and older ones by pages that a crowd's readers share. */
export class History {
  readonly #entries: Entries;
  readonly #fightId: string;
  readonly #recent: StoredEntry[] = [];
  readonly #pages = new Map<string, Promise<StoredEntry[]>>();
  /** The `seq` just before the oldest entry in memory. */
  #floor: number;

  constructor(entries: Entries, fightId: string, head: number) {
    this.#entries = entries;
    this.#fightId = fightId;
    this.#floor = head;
  }

  push(entry: StoredEntry): void {
    if (this.#recent.push(entry) <= RECENT_ENTRIES) return;
    this.#recent.shift();
    this.#floor++;
  }

  /** All the entries after `cursor`, if memory has them. */
  recentAfter(cursor: number): StoredEntry[] | undefined {
    return cursor >= this.#floor ? this.#recent.slice(cursor - this.#floor) : undefined;
  }

  /** The next entries after `cursor`: at least one, unless it is the head. */
  async after(cursor: number): Promise<StoredEntry[]> {
    const recent = this.recentAfter(cursor);
    if (recent) return recent;
    const start = cursor - (cursor % PAGE_ENTRIES);
    const page = await this.#page(start, Math.min(start + PAGE_ENTRIES, this.#floor));
    if (page.length <= cursor - start) throw new RequestError(NO_SUCH_FIGHT);
    return page.slice(cursor - start);
  }

  #page(after: number, through: number): Promise<StoredEntry[]> {
    const key = `${after}-${through}`;
    const shared = this.#pages.get(key);
    if (shared) return shared;

    const page = this.#entries.between(this.#fightId, after, through);
    const forget = () => this.#pages.delete(key);
    this.#pages.set(key, page);
    page.then(() => (this.#pages.size > PAGES_KEPT ? forget() : setTimeout(forget, PAGE_KEPT_MS).unref()), forget);
    return page;
  }
}

/** An `Entry` as JSON, put together from the stored text without parsing it. */
export function encodeEntry(entry: StoredEntry, audience: Audience): string {
  return `{"seq":${entry.seq},"at":${entry.at},"events":${entry[audience]}}`;
}
