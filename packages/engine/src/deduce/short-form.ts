import type { Step, Technique } from './step.ts';

export interface TechniqueCount {
  readonly technique: Technique;
  readonly count: number;
}

export type ShortFormItem =
  | { readonly kind: 'step'; readonly index: number }
  /** The steps from `from` up to but not including `to`. */
  | { readonly kind: 'summary'; readonly from: number; readonly to: number; readonly counts: TechniqueCount[] };

/** A trace in brief: the first use of each technique, and a tally of the steps between. */
export function shortForm(steps: readonly Step[]): ShortFormItem[] {
  const techniques = steps.map((step) => step.technique);
  const firstUses = [...new Set(techniques)].map((technique) => techniques.indexOf(technique));
  return firstUses.flatMap((index, nth): ShortFormItem[] => {
    const to = firstUses[nth + 1] ?? steps.length;
    const between = techniques.slice(index + 1, to);
    const counts = [...new Set(between)].map((technique) => ({
      technique,
      count: between.filter((each) => each === technique).length,
    }));
    const first: ShortFormItem = { kind: 'step', index };
    return counts.length > 0 ? [first, { kind: 'summary', from: index + 1, to, counts }] : [first];
  });
}
