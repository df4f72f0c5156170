import type { Refusal, Result } from "@affray/protocol/client";

/** A success with no value, for a request that had nothing to send. */
export const DONE: Result<undefined> = { ok: true, value: undefined };

/** A refusal made by the page, and shown like one from the server. */
export function refused(code: Refusal["code"], message: string): Result<never> {
  return { ok: false, refusal: { code, message } };
}
