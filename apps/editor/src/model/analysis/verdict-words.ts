import { counted } from '@hashi-kit/engine/internal/text';
import { type IconNode, CircleAlert, CircleCheck, CircleDashed, CircleHelp, Split } from 'lucide';
import type { Draft } from '../draft/draft.ts';
import { countUnnumbered } from '../draft/islands.ts';
import { type Analysis, isUnfinished } from './analysis.ts';

export interface VerdictWords {
  readonly heading: string;
  readonly detail: string;
  readonly icon: IconNode;
  readonly tone?: 'good' | 'warn' | 'bad';
}

/** A verdict, and why, as the setter is told it. */
export function verdictWords(draft: Draft, analysis: Analysis): VerdictWords {
  const { report, fault } = analysis;
  if (analysis.needs && draft.puzzle.islands.length >= 2) {
    const remedy =
      fault?.kind === 'out-of-sight' ? 'Add an island that lines up with both.' : 'Add islands, or change a number.';
    const detail = analysis.needs.message ?? `${fault?.message ?? 'There is no solution yet.'} ${remedy}`;
    return { heading: 'Unfinished', detail, icon: CircleDashed };
  }
  if (isUnfinished(draft.puzzle, analysis)) return unfinishedWords(draft);
  switch (report.verdict) {
    case 'unique':
      return { heading: 'One solution', detail: uniqueDetail(analysis), icon: CircleCheck, tone: 'good' };
    case 'multiple':
      return { heading: 'Several solutions', detail: multipleDetail(draft, analysis), icon: Split, tone: 'warn' };
    case 'none':
      return { heading: 'No solution', detail: fault?.message ?? 'Finding out why…', icon: CircleAlert, tone: 'bad' };
    case 'unknown':
      return {
        heading: 'Too hard to settle',
        detail: 'The solver used up its work budget. The puzzle may have one solution, several or none.',
        icon: CircleHelp,
      };
  }
}

function unfinishedWords({ puzzle }: Draft): VerdictWords {
  return puzzle.islands.length < 2
    ? {
        heading: 'No puzzle yet',
        detail: 'Place two or more islands, or paste a puzzle. It is checked after every edit.',
        icon: CircleDashed,
      }
    : {
        heading: 'Waiting for numbers',
        detail: `${counted(countUnnumbered(puzzle), 'island')} can be joined in many ways. Type their numbers, or let Mend choose them.`,
        icon: CircleDashed,
      };
}

function uniqueDetail({ report }: Analysis): string {
  if (report.level === 'ungraded') return 'None of the six techniques can finish it, so a solver would have to search.';
  if (report.needsNetworkRule === null) return '';
  return report.needsNetworkRule
    ? 'It needs the rule that all islands connect.'
    : 'It does not need the rule that all islands connect.';
}

function multipleDetail({ puzzle }: Draft, { ambiguity }: Analysis): string {
  if (!ambiguity) return 'Comparing them…';
  const lines = counted(ambiguity.differing.length, 'highlighted line');
  const blanks = countUnnumbered(puzzle);
  if (blanks > 0) {
    const where = `They differ on the ${lines}${ambiguity.complete ? '' : ', and perhaps on more'}.`;
    return `${where} ${counted(blanks, 'island')} ${blanks === 1 ? 'has' : 'have'} no number.`;
  }
  return ambiguity.complete
    ? `They differ on the ${lines}, and agree on all the rest.`
    : `They differ on the ${lines}, and perhaps on more: there are too many to compare them all.`;
}
