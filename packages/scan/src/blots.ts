/** Pixels that touch, and the box round them. `right` and `bottom` lie just outside it. */
export interface Blot {
  /** What its pixels hold in `labels`. */
  readonly label: number;
  readonly area: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Joins neighbouring pixels that are marked with a 1. */
export function findBlots(marks: Int8Array, width: number): { blots: Blot[]; labels: Int32Array } {
  const labels = new Int32Array(marks.length);
  const blots: Blot[] = [];
  const waiting: number[] = [];
  let label = 0;
  const reach = (at: number): void => {
    if (marks[at] !== 1 || labels[at] !== 0) return;
    labels[at] = label;
    waiting.push(at);
  };
  for (let start = 0; start < marks.length; start++) {
    if (marks[start] === 0 || labels[start] !== 0) continue;
    const blot = { label: ++label, area: 0, left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
    for (reach(start); waiting.length > 0; blot.area++) {
      const at = waiting.pop()!;
      const x = at % width;
      blot.left = Math.min(blot.left, x);
      blot.right = Math.max(blot.right, x + 1);
      blot.bottom = Math.max(blot.bottom, (at - x) / width + 1);
      if (x > 0) reach(at - 1);
      if (x < width - 1) reach(at + 1);
      if (at >= width) reach(at - width);
      if (at + width < marks.length) reach(at + width);
    }
    if (blot.area > 2) blots.push(blot);
  }
  return { blots, labels };
}
