export interface Verification {
  /**
   * `in_part` is a restored fight whose earlier rolls cannot be checked, and in which nothing else is wrong.
   * `other_fight` comes only from a comparison with a fight's own log.
   */
  outcome: "verified" | "in_part" | "failed" | "not_ended" | "not_a_log" | "other_fight";
  /** In plain sentences. A failure names its place. */
  message: string;
}

export const VERDICTS: Record<Verification["outcome"], string> = {
  verified: "Verified",
  in_part: "Verified only in part",
  failed: "Failed",
  not_ended: "Not verified",
  not_a_log: "Not verified",
  other_fight: "Another fight",
};

export function failed(message: string): Verification {
  return { outcome: "failed", message };
}
