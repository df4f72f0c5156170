import { createHash, randomBytes } from "node:crypto";

/** Ids and tokens are in hex, which is safe in a URL and never looks like a command-line flag. */
function randomHex(bytes: number): string {
  return randomBytes(bytes).toString("hex");
}

export function newId(): string {
  return randomHex(10);
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{20}$/.test(text);
}

export function newSeed(): string {
  return randomHex(32);
}

/** A plain hash will do, since a token is far too random to guess. */
export function hashOfToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function newToken(): { token: string; tokenHash: string } {
  const token = randomHex(20);
  return { token, tokenHash: hashOfToken(token) };
}
