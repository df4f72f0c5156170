/** Sheets hold text, and a simulation reads the same few words millions of times. */
export function remembered<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= 1_000) known.clear();
    const fresh = read(text);
    known.set(text, fresh);
    return fresh;
  };
}
