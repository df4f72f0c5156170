import { closest } from "fastest-levenshtein";

/** The end of a complaint about an unknown name. */
export function didYouMean(typed: string, known: readonly string[]): string {
  const wanted = typed.slice(0, 100).toLowerCase();
  const containing = known.filter((name) => name.includes(wanted));
  return known.length > 0 ? `Did you mean "${closest(wanted, containing.length > 0 ? containing : known)}"?` : "";
}
