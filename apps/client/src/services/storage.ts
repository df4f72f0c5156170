/** Stands in for `localStorage` where a browser blocks it, as in a sandboxed frame. */
const fallback = new Map<string, unknown>();

export function readStored<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(`affray.${key}`);
    if (text !== null && !fallback.has(key)) return JSON.parse(text);
  } catch {
    // Storage is blocked or damaged, so only the fallback is left.
  }
  return fallback.get(key) as T | undefined;
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`affray.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
