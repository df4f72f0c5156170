/** Whether two names that people typed are one: "Blind" is "blind", and "Foes " is "foes". */
export function sameName(one: string, other: string): boolean {
  return one === other || folded(one) === folded(other);
}

function folded(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}
