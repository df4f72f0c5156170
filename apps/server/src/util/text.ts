const SPACING = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Someone's text without the line breaks, terminal escapes and changes of direction that would reach beyond it. */
export function onOneLine(text: string): string {
  return text.replace(SPACING, " ").trim();
}
