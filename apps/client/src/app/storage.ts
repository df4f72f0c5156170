/** Stands in for `localStorage` where a browser withholds it, as in a sandboxed frame. */
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(`affray.${key}`);
    if (text !== null && !fallback.has(key)) return JSON.parse(text);
  } catch {
    // Withheld or damaged: either way, only this visit's memory is left.
  }
  return fallback.get(key) as T | undefined;
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(`affray.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
