import { endCells } from '../rules/cells.ts';
import type { Cell, Line } from '../rules/puzzle.ts';
import type { Contradiction, Step } from './step.ts';

/** The part of the board that an argument is about. */
export interface Focus {
  readonly islands: readonly Cell[];
  readonly lines: readonly Line[];
}

/** A step's evidence, beside the lines that it changes. For a look-ahead that is where its chain ends. */
export function focusOf(step: Step): Focus {
  switch (step.technique) {
    case 'counting':
    case 'island-analysis':
      return { islands: [step.evidence.island], lines: [] };
    case 'crossing':
      return { islands: [], lines: [step.evidence.blocker] };
    case 'pair-isolation':
      return { islands: endCells(step.changes[0].line), lines: [] };
    case 'connectivity':
      return { islands: step.evidence.group, lines: [] };
    case 'look-ahead':
      return focusOfContradiction(step.evidence.contradiction);
  }
}

function focusOfContradiction(contradiction: Contradiction): Focus {
  if (contradiction.kind === 'crossed') return { islands: [], lines: contradiction.lines };
  return { islands: contradiction.kind === 'sealed' ? contradiction.group : [contradiction.island], lines: [] };
}
