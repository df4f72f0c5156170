import { LIMITS, ok, type Result, refused } from "@affray/protocol";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Without this list, the detector takes short Windows files for Mac ones. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

const NOT_TEXT: [signature: string, message: string][] = [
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

  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIMITS.encounterBytes });
  // iconv-lite finds UTF-16's byte order itself, which the detector gets wrong in text that is mostly figures.
  const text = iconv.decode(bytes, encoding?.replace(/-?[lb]e$/i, "") ?? "utf-8");
  return text.includes("\0")
    ? refused("invalid", "That has zero bytes in it, so it is not text in UTF-8, UTF-16 or Windows-1252.")
    : ok(text);
}
