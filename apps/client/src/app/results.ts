import type { Refusal, Result } from "@affray/protocol/client";

/** For a request that turned out to need nothing of the server. */
export const DONE: Result<undefined> = { ok: true, value: undefined };

/** A refusal of the page's own, to be shown as the server's are. */
export function refused(code: Refusal["code"], message: string): Result<never> {
  return { ok: false, refusal: { code, message } };
}
