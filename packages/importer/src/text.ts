/** One spelling for what typesetting, PDFs and Markdown spell in many ways. Every line keeps its number. */
export function plainText(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/(?<=\p{M}{8})\p{M}+/gu, "")
    .replace(/(?<=\d)(?=[¼½¾⅓])/g, " ")
    .replace(/[“”„″]|''|’’/g, '"')
    .replace(/[‘’′´]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Pd}|−|(?<=\d)\u00ad(?=\d)/gu, "-")
    .replace(/⁄/g, "/")
    .replace(/[×✕]/g, "x")
    .replace(/(?<=\p{L})(?:\u00ad ?|-)\n(\p{Ll}\S{0,30})/gu, "$1\n")
    .replace(/(?!\u200d\p{Extended_Pictographic})\p{Cf}|\\?\*|__|`|<\/?(?:b|i|em|strong|p)>/gu, "")
    .replace(/[☐□❑][☐□❑ ]*/g, ",")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/(?:[^\S\n]|(?!\n)\p{Cc})+/gu, " ")
    .replace(/^ ?(?:> ?|#{1,6} (?!at(?:t|tacks?|k)?\b|of |app))?| $/gim, "");
}

const EDGE = new Set(" \n,;:.|/-•·▶►");

/** Without the punctuation at its ends, and without a bracket whose partner lies outside it. */
export function trimmed(text: string): string {
  let [start, end, open] = [0, text.length, depthOf(text)];
  for (; start < end; start++) {
    const next = text.charAt(start);
    if (next === ")" || next === "]") open++;
    else if (!EDGE.has(next) || (next === "-" && /\d/.test(text.charAt(start + 1)))) break;
  }
  for (; end > start; end--) {
    const last = text.charAt(end - 1);
    if (last === "(" || last === "[") open--;
    else if (open < 0 && (last === ")" || last === "]")) open++;
    else if (!EDGE.has(last)) break;
  }
  return text.slice(start, end);
}

/** How many more brackets it opens than it closes. */
export function depthOf(text: string): number {
  let depth = 0;
  for (const character of text) depth += stepOf(character);
  return depth;
}

/** Splits at each match of a global pattern that stands outside all brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, counted, depth] = [0, 0, 0];
  for (const { index, 0: found } of text.matchAll(separator)) {
    for (; counted < index; counted++) depth = Math.max(0, depth + stepOf(text.charAt(counted)));
    if (depth > 0) continue;
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map(trimmed).filter(Boolean);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

export function hasSubstance(text: string): boolean {
  return /[\p{L}\d?]/u.test(text);
}

export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function quoted(text: string): string {
  return `"${shortened(text, 200)}"`;
}

function stepOf(character: string): number {
  if (character === "(" || character === "[") return 1;
  return character === ")" || character === "]" ? -1 : 0;
}
