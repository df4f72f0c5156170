import type { Refusal, Result } from "@affray/protocol/client";

/** For a request that turned out to need nothing of the server. */
export const DONE: Result<undefined> = { ok: true, value: undefined };

/** A refusal of the page's own, to be shown as the server's are. */
export function refused(code: Refusal["code"], message: string): Result<never> {
  return { ok: false, refusal: { code, message } };
}

const FIELD_PATH = /^(?:encounter|command)\.([^\s:]*)/;

/** A refusal of a field starts with its path. This puts a form's own words for that field in its place. */
export function namingField<T>(result: Result<T>, nameOf: (path: string) => string): Result<T> {
  if (result.ok) return result;
  const { code, message } = result.refusal;
  return refused(
    code,
    message.replace(FIELD_PATH, (_, path: string) => nameOf(path)),
  );
}
