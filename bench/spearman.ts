/** Spearman's rank correlation, with tied values sharing their mean rank. */
export function spearman(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [xs, ys].map(centredRanks);
  const dot = (p: number[], q: number[]): number => p.reduce((sum, value, index) => sum + value * q[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function centredRanks(values: readonly number[]): number[] {
  return values.map((value) => values.reduce((sum, other) => sum + Math.sign(value - other), 0));
}
