import { ok, type Result, refused } from "@affray/protocol";

/** Bytes 0x80 to 0x9f. Node 20's TextDecoder takes Windows-1252 for Latin-1, which has control codes there. */
const WINDOWS_1252 = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

const NOT_TEXT: [signature: string, cause: string][] = [
  ["%PDF-", "That is a PDF. Copy the stat lines out of it, and bring those."],
  ["PK\x03\x04", "That is a workbook or an archive. Save the sheet as CSV, or copy its cells."],
  ["\xd0\xcf\x11\xe0", "That is an Excel or Word file. Save it as CSV or plain text, or copy from it."],
  ["{\\rtf", "That is rich text. Save it as plain text, or copy from it."],
];

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const known = NOT_TEXT.find(([signature]) => opening.startsWith(signature));
  if (known) return refused("invalid", known[1]);

  const utf16 = utf16Of(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : (utf8(bytes) ?? windows1252(bytes));
  return text.includes("\0")
    ? refused("invalid", "That has zero bytes in it, so it is not text in UTF-8, UTF-16 or Windows-1252.")
    : ok(text);
}

/** Without a mark, UTF-16 shows in the zero half of each digit, space and Latin letter. */
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 1_024);
  const zerosAt = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array): string {
  const latin1 = new TextDecoder("windows-1252").decode(bytes);
  return latin1.replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
}
