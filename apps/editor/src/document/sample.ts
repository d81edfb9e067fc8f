import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { type Draft, draftOf } from './draft.ts';

/** What the editor shows on a first visit. */
export const SAMPLE: Draft = draftOf({ name: 'First crossing', puzzle: puzzleOf('3.4.2/...../3.5.2/...../1.2..') });
