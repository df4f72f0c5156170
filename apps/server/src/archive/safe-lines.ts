import { getHeapStatistics } from "node:v8";
import { linesOf } from "@affray/protocol/verify";
import { RequestError } from "../failures.ts";

/** A real log has a value for every 12 characters or so. One of 2 characters takes as much memory when parsed. */
const LEAST_WEIGHT_OF_VALUE = 8;

/** The weight of the JSON that this process can safely parse, with as much again in memory. */
export const HEAP_ROOM = getHeapStatistics().heap_size_limit / 32;

/** A measure of the memory that JSON will take once it is parsed: its length, or more if it is dense with values. */
export function weightOf(json: string): number {
  let values = 0;
  for (const mark of ",[{") for (let at = json.indexOf(mark); at >= 0; at = json.indexOf(mark, at + 1)) values++;
  return Math.max(json.length, values * LEAST_WEIGHT_OF_VALUE);
}

/** A file's lines. Throws a `RequestError` at one that weighs more than `most`, before it has all been read. */
export async function* safeLines(chunks: AsyncIterable<Uint8Array>, most: number): AsyncGenerator<string> {
  let number = 0;
  for await (const line of linesOf(chunks, most)) {
    number++;
    if (line.length * LEAST_WEIGHT_OF_VALUE > most && weightOf(line) > most) {
      throw new RequestError({ code: "limit_reached", message: `Line ${number}: ${tooHeavy("It", most)}` });
    }
    yield line;
  }
}

export function tooHeavy(what: string, most: number): string {
  const bound = `${Math.floor(most / 2 ** 20)} MiB, counting each value as at least ${LEAST_WEIGHT_OF_VALUE} bytes`;
  return `${what} is too large to hold in memory: over ${bound}.`;
}
