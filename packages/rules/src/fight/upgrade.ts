import { ok, type Result, refused } from "@affray/protocol";
import { type Fight, FORMAT } from "./fight.ts";

/**
 * Every stored state comes through here before the rules see it: a live fight's, the one that an undo goes back to, and
 * each of a restored file's. The log is never rewritten. The next entry's patch carries whatever an upgrade changes.
 *
 * A new format adds a case for the one before it, which makes a state of the next format and calls this again.
 */
export function upgrade(stored: unknown): Result<Fight> {
  const format = (stored as { format?: unknown } | null | undefined)?.format;
  if (typeof format !== "number") return refused("invalid", "state.format must be a number.");
  switch (format) {
    case FORMAT:
      return ok(stored as Fight);
    default:
      return refused("invalid", `This version cannot read a fight of format ${format}.`);
  }
}
