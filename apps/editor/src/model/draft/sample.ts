import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { type Draft, draftOf } from './draft.ts';

/** What the editor shows on a first visit. Its solve uses all six techniques. */
export const SAMPLE: Draft = draftOf({
  name: 'Six ways round',
  puzzle: puzzleOf([
    '1.4.4...2.1',
    '......2....',
    '3.3.5...2.1',
    '......3....',
    '4.1.....3.4',
    '....3......',
    '2.3...2.5.6',
    '....1......',
    '2.5...2.4.4',
  ]),
});
