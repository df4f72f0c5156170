export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

export function sizeOf({ sheet }: { sheet: { size?: Size; race?: string; training?: string } }): Size {
  if (sheet.size) return sheet.size;
  if (sheet.training) return "large";
  return sheet.race === "halfling" || sheet.race === "gnome" ? "small" : "medium";
}

/** Negative when it is the smaller. */
export function stepsAbove(size: Size, other: Size): number {
  return SIZES.indexOf(size) - SIZES.indexOf(other);
}
