/**
 * A text's lines, as its bytes arrive. A byte order mark is dropped, and so is a last line that is empty. Reading stops
 * in a line that is longer than `longest`, and what there is of it comes last.
 */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  longest = Number.POSITIVE_INFINITY,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = "";
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(isUtf16(chunk) ? "utf-16le" : "utf-8");
    const [more, ...others] = decoder.decode(chunk, { stream: true }).split("\n");
    line += more;
    for (const next of others) {
      yield line;
      line = next;
    }
    if (line.length > longest) break;
  }
  line += decoder?.decode() ?? "";
  if (line) yield line;
}

/** Windows PowerShell's `>` saves UTF-16, whose byte order mark starts with a byte that UTF-8 never has. */
export function isUtf16(start: Uint8Array): boolean {
  return start[0] === 0xff;
}
