const MOST_CACHED = 1_000;

/** Sheets hold text, and a simulation parses the same few words millions of times. */
export function memoizeParser<Value>(parse: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    const cached = cache.get(text);
    if (cached !== undefined) return cached;
    if (cache.size >= MOST_CACHED) cache.clear();
    const value = parse(text);
    cache.set(text, value);
    return value;
  };
}
