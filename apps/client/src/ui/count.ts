/** How many, as a number or as dice. What is neither stays text, for the server to refuse. */
export function countOrDice(typed: string): number | string | undefined {
  const text = typed.trim();
  return /^[+-]?\d+$/.test(text) ? Number(text) : text || undefined;
}
