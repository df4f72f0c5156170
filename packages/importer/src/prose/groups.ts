import { describesCombatant, type Label } from "../labels.ts";
import { depthOf } from "../text.ts";
import { isTitle } from "../values/heading.ts";
import type { Mark } from "./marks.ts";

/** How likely the text between two marks makes it that they are two creatures'. */
const Gap = { joins: 0, unsure: 1, titled: 2, parts: 3 } as const;
type Gap = (typeof Gap)[keyof typeof Gap];

/** Sorts marks into those of one creature each. A stray label or two in prose makes no group. */
export function groupMarks(marks: readonly Mark[], text: string): Mark[][] {
  const gaps = marks.map((mark, index) => {
    const previous = marks[index - 1];
    return previous ? gapOf(text.slice(previous.value, mark.start)) : Gap.parts;
  });

  const groups: Mark[][] = [];
  let group: Mark[] = [];
  let seen = new Set<Label>();
  const repeats = (index: number) => seen.has(marks[index]?.label as Label);
  const repeatsInRun = (index: number) => {
    let count = Number(repeats(index));
    for (let next = index + 1; (gaps[next] ?? Gap.parts) < (gaps[index] ?? Gap.joins); next++)
      count += Number(repeats(next));
    return count;
  };

  marks.forEach((mark, index) => {
    const startsAgain =
      gaps[index] === Gap.unsure || gaps[index] === Gap.titled
        ? repeats(index) || repeatsInRun(index) >= 2
        : mark.label === group[0]?.label && gaps[index + 1] === Gap.joins && repeats(index + 1);
    if (gaps[index] === Gap.parts || startsAgain) {
      group = [];
      seen = new Set();
      groups.push(group);
    }
    if (group.length === 0 && !mark.sure && gaps[index + 1] !== Gap.joins) return;
    group.push(mark);
    seen.add(mark.label);
  });
  return groups.filter((group) => isStatLine(group, text));
}

function isStatLine(group: readonly Mark[], text: string): boolean {
  const labels = [...new Set(group.map(({ label }) => label))];
  if (!describesCombatant(labels)) return false;
  const [first, second] = group;
  if (group.length === 2 && /(?: [a-z]+){5}/.test(text.slice(first?.value, second?.start))) return false;
  // One figure is enough where dice follow it: "Rat: AC 7, bite (1d3)".
  const value = first?.value ?? 0;
  return labels.length > 1 || /^[^.\n]*[,;][^.\n]*\(\d*d\d/.test(text.slice(value, value + 80));
}

function gapOf(gap: string): Gap {
  const lines = gap.split("\n");
  const lead = lines.at(-1) ?? "";
  if (lines.length === 1)
    return /(?:[(:]|\p{L}{3}\.) ?$/u.test(lead) && /\p{L}{3}/u.test(lead) ? Gap.unsure : Gap.joins;

  const between = lines.slice(1, -1);
  const blank = between.indexOf("");
  const above = lines.at(-2) ?? "";
  if (lead === "" && /[a-z]$/.test(above) && runsOn(above)) return Gap.joins;
  if (!/\p{L}/u.test(lead)) {
    if (blank >= 0 && between.slice(blank).some(Boolean)) return Gap.parts;
    return between.some(isTitle) ? Gap.titled : Gap.unsure;
  }
  if (blank >= 0) return Gap.parts;
  if (runsOn(above) || /[,;|/] ?$/.test(lead) || depthOf(lead) < 0) return Gap.unsure;
  const opensSentence = /^\P{Ll}/u.test(lead) && !/\([^)]*\d[d-]\d[^)]*\) ?$/.test(lead);
  return opensSentence || above.endsWith(".") || /[:(] ?$/.test(lead) ? Gap.parts : Gap.unsure;
}

/** Whether a line is plainly cut short. */
export function runsOn(line: string): boolean {
  return /(?:[,;/+&(-]|\b(?:or|and|x|by|of|for|to|vs\.?|with|the|a))$/.test(line.slice(-8)) || depthOf(line) > 0;
}
