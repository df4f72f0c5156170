import { isNumbering } from "../amounts.ts";
import { type Parsed, ParsedCreature } from "../parsed-creature.ts";
import { bracketDepth, hasContent, oneLine } from "../text.ts";
import { readFields } from "../values/fields.ts";
import { isTitle, readHeading } from "../values/heading.ts";
import { findLabels, type LabelMatch, withAbilitiesSpelledOut } from "./find-labels.ts";
import { groupByCreature, isUnfinished } from "./group-labels.ts";

/** A description may stand between a name and its figures. */
const MOST_LINES_OF_DESCRIPTION = 6;
const FIRST_NUMBER = /^\d{1,3}(?:-\d{1,3})?(?= )/;

/** Reads stat lines and blocks out of plain text, and refuses the lines that belong to none. */
export function* readStatLines(typed: string): Generator<Parsed> {
  const text = withAbilitiesSpelledOut(typed);
  const groups = groupByCreature(findLabels(text), text);
  const headings = groups.map((group, index) => headingBefore(group, groups[index - 1]?.at(-1)?.value ?? 0, text));
  const numbered =
    headings.length > 2 && isNumbering(headings.map(({ heading }) => FIRST_NUMBER.exec(heading)?.[0] ?? ""));
  let line = 1;
  let counted = 0;
  const lineAt = (offset: number) => {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return line;
  };

  let strayFrom = 0;
  for (const [index, intro] of headings.entries()) {
    const group = groups[index] ?? [];
    yield* refuse(text.slice(strayFrom, intro.start), lineAt(strayFrom));
    const creature = new ParsedCreature(lineAt(intro.start));
    if (numbered) creature.explain("The number before its name is read as its place in a list, and not as a count.");
    readHeading(numbered ? intro.heading.replace(FIRST_NUMBER, "") : intro.heading, creature);
    creature.note("Description", oneLine(intro.description));

    const lastValue = group.at(-1)?.value ?? 0;
    const end = lastValue + lengthOfTail(text.slice(lastValue, headings[index + 1]?.start));
    const fields = group.map(({ label, value }, at) => ({
      label,
      value: text.slice(value, group[at + 1]?.start ?? end),
    }));
    readFields(fields.flatMap(splitOffPowers), creature);
    yield creature;
    strayFrom = end;
  }
  yield* refuse(text.slice(strayFrom), lineAt(strayFrom));
}

function* refuse(stray: string, firstLine: number): Generator<Parsed> {
  for (const [index, text] of stray.split("\n").entries()) {
    if (hasContent(text)) yield { line: firstLine + index, text, why: "is not a stat line" };
  }
}

/** The heading and description before a group. `from` is where the previous creature's last value begins. */
function headingBefore([first]: readonly LabelMatch[], from: number, text: string) {
  const end = first?.start ?? text.length;
  const lines = text.slice(from, end).split("\n");
  const own = lines.pop() ?? "";
  const none = { start: end, heading: "", description: "" };
  if (!first || first.label === "name") return none;
  if (
    from > 0 &&
    (lines.length === 0 || (lines.length === 1 && /^\(?$/.test(own) && /\p{L}:$/u.test(lines[0] ?? "")))
  ) {
    const shared = text.slice(from, end);
    const boundary = /[.;] |\) (?=\p{L})/u.exec(shared) ?? / (?=\p{L})/u.exec(shared);
    const cut = boundary ? boundary.index + boundary[0].length : shared.length;
    return { ...none, start: from + cut, heading: shared.slice(cut) };
  }

  // The first line holds the previous creature's last value.
  const free = from > 0 ? lines.slice(1) : lines;
  const startOf = (count: number) => end - [...free.slice(free.length - count), own].join("\n").length;
  if (/\p{L}/u.test(own)) {
    const above = free.at(-1) ?? "";
    const wrapped = /^\p{Ll}/u.test(own) && /[\p{L}\d]$/u.test(above) && above.length > 30;
    return { ...none, start: startOf(Number(wrapped)), heading: wrapped ? `${above} ${own}` : own };
  }

  const near = free.slice(-MOST_LINES_OF_DESCRIPTION - 3).reverse();
  const nearest = near.findIndex(hasContent);
  const leadsIn = nearest >= 0 && (own.includes("(") || /[:(]$/.test(near[nearest] ?? ""));
  const title = leadsIn ? nearest : near.findIndex(isTitle);
  if (title < 0) return none;
  return {
    start: startOf(title + 1),
    heading: near[title] ?? "",
    description: near.slice(0, title).reverse().join(" "),
  };
}

/** A line that opens a special power: with a bullet, or with an unknown label. */
const POWER = /\n(?:[-•▶►] ?(?=\p{L})|(?=\p{Lu}[^:,;.\n]{1,30}: ))/u;

/** How much of the text after a creature's last label is still its own: a wrapped value, or a list of its powers. */
function lengthOfTail(tail: string): number {
  const [first = "", ...others] = tail.split("\n");
  let [length, previous, depth] = [first.length, first, bracketDepth(first)];
  for (const line of others) {
    const wraps =
      depth > 0 || isUnfinished(previous) || (!/[.!]$/.test(previous) && /^[\p{Ll}([]|^\d+[d-]\d/u.test(line));
    if (line === "" || !(wraps || POWER.test(`\n${line}`))) break;
    length += line.length + 1;
    previous = line;
    depth += bracketDepth(line);
  }
  return length;
}

function splitOffPowers({ label, value }: { label: LabelMatch["label"]; value: string }) {
  const [own = "", ...powers] = value.split(POWER);
  return [{ label, value: own }, ...powers.map((power) => ({ label: "special" as const, value: power }))];
}
