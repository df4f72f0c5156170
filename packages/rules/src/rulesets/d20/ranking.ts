/** Groups of equal score, the highest first, each in the order given. */
export function ranked<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[][] {
  const ranks: Item[][] = [];
  let last = Number.NaN;
  for (const item of items.toSorted((a, b) => scoreOf(b) - scoreOf(a))) {
    if (scoreOf(item) === last) ranks.at(-1)?.push(item);
    else ranks.push([item]);
    last = scoreOf(item);
  }
  return ranks;
}
