import { diceForLevel } from "../amounts.ts";
import { ParsedCreature } from "../parsed-creature.ts";
import { trimmed } from "../text.ts";
import { readHeading } from "../values/heading.ts";

// Rows of skill and damage level, "s4 d3", as MLS prints them. Copying its page puts each cell on a line.

const RATING = /\bs ?(\d{1,2}),? ?d ?(\d{1,2})\b/i;
const NAMED_RATING = new RegExp(String.raw`(\+ |plus )?\b((?:[\p{L}\d]+ ){0,2}?)${RATING.source}`, "giu");
const HIT_POINTS = /\b(?:THP|HP):? ?(\d{1,4})(?: ?hp)?\b/gi;
const BODY = /\bB(?:ody)?:? ?(\d{1,2})\b/gi;
const ONLY_FIGURES = /^(?:(?:[\w ]{1,20} )?s\d+ d\d+|T?HP:? ?\d|B(?:ody)?:? ?\+?\d|d\+\d|$)/i;
const MISSILE = /bow|sling|javelin|arbalest|rock|dart/i;
const LONGEST_LINE = 300;
const MOST_LINES = 12;

export function hasSkillRow(text: string): boolean {
  return RATING.test(text);
}

/** Reads the rows among these lines, and blanks the lines that they took. */
export function* takeSkillRows(lines: string[]): Generator<ParsedCreature> {
  let firstUnread = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    if (line.length > LONGEST_LINE || !RATING.test(line) || /\b(?:AC|HD)\b/.test(line)) continue;
    const start = startOfRow(lines, index, firstUnread);
    firstUnread = endOfRow(lines, index);
    const row = lines.slice(start, firstUnread).join("\n");
    lines.fill("", start, firstUnread);
    yield readRow(row, start + 1);
    index = firstUnread - 1;
  }
}

function startOfRow(lines: readonly string[], ratingLine: number, firstUnread: number): number {
  const above = (from: number) => {
    const at = lines
      .slice(Math.max(firstUnread, from - 3), from)
      .reverse()
      .findIndex(Boolean);
    return at < 0 || (lines[from - 1 - at]?.length ?? 0) > 60 ? from : from - 1 - at;
  };
  const line = lines[ratingLine] ?? "";
  const hasName = line.includes(":") || (line.search(RATING) > 0 && !lines[above(ratingLine)]?.endsWith(":"));
  if (hasName) return ratingLine;
  const named = above(ratingLine);
  // A narrow column breaks a name in two.
  const half = above(named);
  return firstUnread > 0 && /^\p{L}+$/u.test(lines[half] ?? "") && lines[named]?.endsWith(":") ? half : named;
}

function endOfRow(lines: readonly string[], ratingLine: number): number {
  const hasBody = (line = "") => line.search(BODY) >= 0;
  if (hasBody(lines[ratingLine]) && lines[ratingLine]?.search(HIT_POINTS) !== -1) return ratingLine + 1;
  let end = ratingLine + 1;
  let bodySeen = false;
  for (; end < Math.min(lines.length, ratingLine + MOST_LINES); end++) {
    const line = lines[end] ?? "";
    if (line.length > LONGEST_LINE || (bodySeen && /^[^+]{0,40}?: ?(?:\w+ )?s\d|:$/.test(line))) break;
    if (!ONLY_FIGURES.test(line) || (bodySeen && RATING.test(line)))
      return end + Number(bodySeen && lines[end - 1] !== "");
    bodySeen ||= hasBody(line);
  }
  return end;
}

function readRow(row: string, line: number): ParsedCreature {
  const creature = new ParsedCreature(line);
  const { block } = creature;
  const firstRating = row.search(RATING);
  const colon = row.slice(0, firstRating).indexOf(":");
  const nameEnds =
    colon >= 0 ? colon : firstRating - (/(?:cross)?bow $/i.exec(row.slice(0, firstRating))?.[0].length ?? 0);
  readHeading(row.slice(0, nameEnds), creature, "name");

  const points: number[] = [];
  const bodies: number[] = [];
  const collectInto = (into: number[]) => (_: string, digits: string) => {
    into.push(Number(digits));
    return "\n";
  };
  const rest = row.slice(nameEnds).replace(HIT_POINTS, collectInto(points)).replace(BODY, collectInto(bodies));
  const gear = rest.replace(NAMED_RATING, (whole, mounted, words, skill, level) => {
    const name = trimmed(words);
    if (mounted && !creature.mount) {
      creature.mount = Object.assign(new ParsedCreature(line), { name });
      setRating(creature.mount, "attack", Number(skill), Number(level));
    } else if (MISSILE.test(name) && !block.missile) {
      block.missile = { name: name.toLowerCase(), skill: Number(skill), damageLevel: Number(level) };
    } else if (block.skill === undefined) setRating(creature, name, Number(skill), Number(level));
    else creature.skip(whole);
    return "\n";
  });

  for (const each of [creature, creature.mount]) {
    const [hitPoints, body] = each ? [points.shift(), bodies.shift()] : [];
    if (each && hitPoints !== undefined) each.block.hitPoints = [hitPoints];
    if (each && body !== undefined) each.block.body = body;
  }
  creature.skip([...points.map((value) => `THP ${value}`), ...bodies.map((value) => `B${value}`)].join(" "));
  readGear(gear.split("\n").map(trimmed).filter(Boolean).join(", "), creature);
  return creature;
}

function setRating({ block }: ParsedCreature, words: string, skill: number, damageLevel: number): void {
  const [, count = "1", name] = /^(?:(\d+) )?(.*)$/.exec(words.toLowerCase()) ?? [];
  const attack = { count: Number(count), ...(name && { name }), damage: diceForLevel(damageLevel) };
  Object.assign(block, { skill, damageLevel, attacks: [[attack]] });
}

function readGear(gear: string, creature: ParsedCreature): void {
  const { block } = creature;
  if (gear) block.equipment = gear;
  for (const [, shield, points, impact] of gear.matchAll(/(shield )?\((\d{1,2})(?:\/(\d{1,2}))?\)/gi)) {
    if (shield) block.shieldPoints = Number(points);
    else block.armorPoints = (block.armorPoints ?? 0) + Number(points);
    if (impact) block.impactArmorPoints = Number(impact);
  }
}
