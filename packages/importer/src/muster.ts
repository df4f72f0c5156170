import { type ImportedBlock, LIMITS, type Line, ok, type Result } from "@affray/protocol";
import type { Ruleset } from "@affray/rules";
import { defaultsOf, readCreature, SheetConversion } from "@affray/rules";
import { factsOf } from "./facts.ts";
import type { Reading } from "./reading.ts";
import { quoted, shortened } from "./text.ts";

/** Of one kind of remark on one creature, a preview shows this many. */
const MOST_REMARKS = 40;

type Account = Omit<ImportedBlock, "line" | "combatants">;

/** Makes an encounter's lines of what was read, or says why the ruleset cannot have it. */
export function muster(reading: Reading, ruleset: Ruleset): Result<ImportedBlock> {
  const { account, sheet } = adopted(reading, ruleset);
  const steed = reading.mount && adopted(reading.mount, ruleset);
  const [hp] = reading.mount?.block.hitPoints ?? [];
  if (steed) includeMount(account, steed.account);

  const common: Line = {
    name: account.name,
    side: reading.side ?? (reading.player ? "party" : "foes"),
    ...(reading.player && { player: true }),
    sheet,
    ...(steed && { mount: { name: steed.account.name, sheet: steed.sheet, ...(hp && { hp }) } }),
  };
  const combatants = headcount(reading, account).map((each) => ({ ...common, ...each }));
  const fits = readCreature(ruleset, defaultsOf(ruleset), { ...common, ...combatants[0] }, account.name);
  return fits.ok ? ok({ line: reading.line, ...account, combatants }) : fits;
}

function adopted(reading: Reading, ruleset: Ruleset): { account: Account; sheet: Record<string, unknown> } {
  const adoption = new SheetConversion(reading.block);
  ruleset.convertStatBlock(adoption, defaultsOf(ruleset));
  const facts = factsOf(reading.block);
  const remarks = reading.remarks.slice(0, MOST_REMARKS);
  const unplayed = [...facts.filter(({ field }) => !adoption.used.has(field)), ...remarks];
  const unread = reading.unread.map(({ text, why }) => `${quoted(text)} was not read${why ? `: ${why}` : ""}.`);
  const more = Math.max(0, unread.length - MOST_REMARKS) + reading.remarks.length - remarks.length;

  const account: Account = {
    name: shortened(reading.name ?? "Unnamed", LIMITS.nameLength),
    read: facts.map(({ label, value }) => ({ label, value })),
    converted: [...new Set([...reading.converted, ...adoption.converted])],
    unread: [...unread.slice(0, MOST_REMARKS), ...(more ? [`${more} more pieces were not read.`] : [])],
    needed: [...(reading.name ? [] : ["No name was found."]), ...adoption.needed],
    noted: unplayed.map(({ label, value }) => shortened(`${label}: ${value}`, 1_000)),
  };
  if (reading.name && reading.name !== account.name) account.converted.push("Its name is cut short.");

  const notes = [...account.noted, ...reading.unread.map(({ text }) => text)].join("; ");
  const room: number = ruleset.sheetSchema.properties.notes?.maxLength ?? 0;
  if (room > 0 && notes.length > room)
    account.converted.push(`Its notes are cut to the ${room} characters that a sheet holds.`);
  return { account, sheet: { ...adoption.sheet, ...(notes && room && { notes: shortened(notes, room) }) } };
}

function includeMount(rider: Account, mount: Account): void {
  rider.read.push({
    label: "Mount",
    value: [mount.name, ...mount.read.map((each) => `${each.label} ${each.value}`)].join(", "),
  });
  for (const kind of ["converted", "unread", "needed", "noted"] as const) {
    rider[kind].push(...mount[kind].map((sentence) => `${mount.name}: ${sentence}`));
  }
}

/** How many there are and what hit points they have. Those that differ each get a line. */
function headcount(reading: Reading, { read, converted, needed }: Account): Pick<Line, "count" | "hp" | "wounds">[] {
  const { count, presentHitPoints: present } = reading;
  const points = reading.block.hitPoints ?? [];
  const counted = count === undefined || count === 1 ? {} : { count };
  if (count !== undefined) read.unshift({ label: "Count", value: String(count) });

  if (points.length <= 1) {
    const [hp = present] = points;
    if (count === undefined && /[^su']s$/i.test(reading.name ?? "") && !reading.player) {
      needed.push("No count is given, so there is one.");
    }
    return [{ ...counted, ...(hp !== undefined && { hp, ...woundsOf(hp, present ?? hp, { read, converted }) }) }];
  }
  if (typeof count === "string") {
    const hp = Math.round(points.reduce((sum, each) => sum + each) / points.length);
    converted.push(`Their number is rolled, so each has the average of the listed hit points, ${hp}.`);
    return [{ count, hp }];
  }
  const listed = points.map((hp) => ({ hp }));
  const others = (count ?? points.length) - points.length;
  if (count === undefined || others < 0)
    converted.push(`There are ${points.length}: one for each of the hit points listed.`);
  if (others <= 0) return listed;
  needed.push(`Hit points are listed for ${points.length} of ${count}. The others have the ruleset's average.`);
  return [...listed, { count: others }];
}

function woundsOf(full: number, present: number, { read, converted }: Pick<Account, "read" | "converted">) {
  if (present === full) return {};
  read.push({ label: "Hit points now", value: String(present) });
  const starting = Math.max(1, Math.min(present, full));
  if (starting !== present)
    converted.push(`It cannot start with ${present} of ${full} hit points, so it has ${starting}.`);
  return starting < full ? { wounds: full - starting } : {};
}
