import { LIMITS } from "../limits.ts";
import type { Finding } from "./comparison.ts";
import type { Fields } from "./guards.ts";
import type { Verification } from "./outcome.ts";

const NOT_COMPARED =
  "Not proved: that this is the fight's own log, with which it was not compared. Other words may have been edited, and a server roll may have been passed off as real dice.";
const PUBLIC_ONLY =
  "Not proved: that the referee's own events are unedited. Only the referee's link can compare those.";
const NEVER_PROVED = "Not proved: that the rules were followed, or that the host did not know the dice in advance.";

/** Puts what a file's dice show together with how it compares, which fight it is of, and what is left unproved. */
export function report(header: Fields, dice: Verification, finding: Finding | undefined): Verification {
  const say = (outcome: Verification["outcome"], first: string, ...more: string[]): Verification => ({
    outcome,
    message: [first, `The file is of ${nameOf(header)}.`, ...more].join("\n"),
  });
  if (dice.outcome === "failed") return say("failed", dice.message);
  if (finding?.type === "different") return say("failed", finding.fault);
  if (finding?.type === "other_fight") {
    const alone = dice.outcome === "verified" ? ["Its dice follow from its own seed.", NOT_COMPARED] : [];
    return say("other_fight", `This is not the log of ${nameOf(finding.ownHeader)}.`, ...alone);
  }
  if (dice.outcome === "not_ended") return say("not_ended", dice.message);

  const compared = finding?.publicOnly
    ? ["Its public events match the fight's own log.", PUBLIC_ONLY]
    : [finding ? "It matches the fight's own log." : NOT_COMPARED];
  const secrets = header.audience === "public" ? ["Not proved: the secret rolls, which a player's log lacks."] : [];
  return say(dice.outcome, dice.message, ...compared, ...secrets, NEVER_PROVED);
}

function nameOf({ title, fight }: Fields): string {
  return `“${printable(title)}” (fight ${printable(fight)})`;
}

/** A header may hold anything, and must not add lines to the report or steer a terminal. */
function printable(value: unknown): string {
  if (typeof value !== "string") return "unknown";
  return value.slice(0, LIMITS.titleLength).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ");
}
