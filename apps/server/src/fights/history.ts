import type { Audience } from "@affray/protocol";
import { LOG_REPLACED, RequestError } from "../failures.ts";
import { type StoredEntry, sizeOf } from "../store/entries.ts";
import { Queue } from "../util/queue.ts";
import { PAGE_ENTRIES } from "./fold.ts";

const RECENT_ENTRIES = 64;
const RECENT_BYTES = 2 * 1024 * 1024;
const PAGES_KEPT = 32;
const PAGE_BYTES_KEPT = 4 * 1024 * 1024;
const PAGE_KEPT_MS = 5_000;

type PageReader = (after: number, through: number) => Promise<StoredEntry[]>;

/** A fight's entries: the latest from memory, and older ones by pages that a crowd's readers share. */
export class History {
  readonly #readPage: PageReader;
  readonly #recent: StoredEntry[] = [];
  readonly #pages = new Map<string, Promise<StoredEntry[]>>();
  /** One page is read at a time, so that each is paid for before the next. */
  readonly #reads = new Queue();
  /** The `seq` just before the oldest entry in memory. */
  #floor: number;
  #recentBytes = 0;
  #keptBytes = 0;

  constructor(readPage: PageReader, head: number) {
    this.#readPage = readPage;
    this.#floor = head;
  }

  push(entry: StoredEntry): void {
    this.#recent.push(entry);
    this.#recentBytes += sizeOf([entry]);
    while (this.#recent.length > (this.#recentBytes > RECENT_BYTES ? 1 : RECENT_ENTRIES)) {
      this.#recentBytes -= sizeOf(this.#recent.splice(0, 1));
      this.#floor++;
    }
  }

  /** All the entries after `cursor`, if memory has them. */
  recentAfter(cursor: number): StoredEntry[] | undefined {
    return cursor >= this.#floor ? this.#recent.slice(cursor - this.#floor) : undefined;
  }

  /** The next entries after `cursor`: at least one, unless it is the head. */
  async after(cursor: number): Promise<StoredEntry[]> {
    const recent = this.recentAfter(cursor);
    if (recent) return recent;
    // Pages start at round numbers, so that readers at different cursors share them. One of large entries ends early.
    const start = cursor - (cursor % PAGE_ENTRIES);
    const through = Math.min(start + PAGE_ENTRIES, this.#floor);
    const shared = (await this.#page(start, through)).slice(cursor - start);
    const page = shared.length > 0 ? shared : await this.#page(cursor, through);
    if (page.length === 0) throw new RequestError(LOG_REPLACED);
    return page;
  }

  /** The entries up to `through`, a page at a time. */
  async *pages(after: number, through: number): AsyncGenerator<StoredEntry[]> {
    for (let cursor = after; cursor < through; ) {
      const page = (await this.after(cursor)).slice(0, through - cursor);
      cursor += page.length;
      yield page;
    }
  }

  #page(after: number, through: number): Promise<StoredEntry[]> {
    const key = `${after}-${through}`;
    const shared = this.#pages.get(key);
    if (shared) return shared;

    const page = this.#reads.run(() => this.#readPage(after, through));
    this.#pages.set(key, page);
    page.then(
      (entries) => this.#keepAWhile(key, sizeOf(entries)),
      () => this.#pages.delete(key),
    );
    return page;
  }

  #keepAWhile(key: string, bytes: number): void {
    const forget = () => {
      this.#pages.delete(key);
      this.#keptBytes -= bytes;
    };
    this.#keptBytes += bytes;
    if (this.#pages.size > PAGES_KEPT || this.#keptBytes > PAGE_BYTES_KEPT) forget();
    else setTimeout(forget, PAGE_KEPT_MS).unref();
  }
}

/** An `Entry` as JSON, put together from the stored text without parsing it. */
export function encodeEntry(entry: StoredEntry, audience: Audience): string {
  return `{"seq":${entry.seq},"at":${entry.at},"events":${entry[audience]}}`;
}
