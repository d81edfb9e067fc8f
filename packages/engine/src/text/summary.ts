import type { TechniqueCount } from '../deduce/short-form.ts';

/** The steps that a trace's short form passes over, in English: "7 more counting steps and 1 more crossing step." */
export function summarySentence(counts: readonly TechniqueCount[]): string {
  const tallies = counts.map(({ technique, count }) => `${count} more ${technique} ${count === 1 ? 'step' : 'steps'}`);
  return `${new Intl.ListFormat('en-GB').format(tallies)}.`;
}
