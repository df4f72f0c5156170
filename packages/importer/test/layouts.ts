import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("layouts/", import.meta.url);

/**
 * Invented creatures in the layouts of books, blogs and spreadsheets, with model-labelled readings. In a file, "# " opens
 * a layout, "> " gives what is found in `digestOf`'s form, and "! " gives words that the notes must have.
 */
export function layoutsIn(...files: string[]) {
  const parts = files.flatMap((file) => readFileSync(new URL(file, FOLDER), "utf8").split(/^# /m).slice(1));
  return parts.map((part) => {
    const [kind, ...lines] = part.trimEnd().split("\n");
    const marked = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length));
    const text = lines.filter((line) => !/^[>!] /.test(line)).join("\n");
    return { kind, text, digests: marked("> "), warnings: marked("! ") };
  });
}

export const LAYOUTS = layoutsIn(...readdirSync(FOLDER));
