/** A UTF-8 text's lines, as its bytes arrive. A byte order mark is dropped, and so is a last line that is empty. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = "";
  for await (const chunk of chunks) {
    const [more, ...others] = decoder.decode(chunk, { stream: true }).split("\n");
    line += more;
    for (const next of others) {
      yield line;
      line = next;
    }
  }
  line += decoder.decode();
  if (line) yield line;
}
