/**
 * Gives each group a number of its own, and returns the numbers by island. A group keeps the number that most of its
 * islands had before, so that a move recolours as little of the board as it can.
 */
export function assignStyles(groups: readonly (readonly number[])[], before: readonly number[]): number[] {
  const byIsland: number[] = [];
  const taken = new Set<number>();
  for (const group of [...groups].sort((a, b) => b.length - a.length)) {
    const votes = new Map<number, number>();
    for (const island of group) {
      const style = before[island];
      if (style >= 0 && !taken.has(style)) votes.set(style, (votes.get(style) ?? 0) + 1);
    }
    let [style] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [0];
    while (votes.size === 0 && (taken.has(style) || before.includes(style))) style++;
    taken.add(style);
    for (const island of group) byIsland[island] = style;
  }
  return byIsland;
}
