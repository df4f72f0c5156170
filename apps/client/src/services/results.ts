import type { Refusal, Result } from "@affray/protocol/client";

/** A success with no value, for a request that had nothing to send. */
export const DONE: Result<undefined> = { ok: true, value: undefined };

/** A refusal made by the page, and shown like one from the server. */
export function refused(code: Refusal["code"], message: string): Result<never> {
  return { ok: false, refusal: { code, message } };
}

const FIELD_PATH = /^(?:encounter|command)\.([^\s:]*)/;

/** Replaces the path at the start of a refusal, such as `command.amount`, with the form's name for that field. */
export function withFieldName<T>(result: Result<T>, nameOf: (path: string) => string): Result<T> {
  if (result.ok) return result;
  const { code, message } = result.refusal;
  const named = message.replace(FIELD_PATH, (_, path: string) => nameOf(path));
  return refused(code, named);
}
