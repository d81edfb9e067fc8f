import { rankOf } from '@hashi-kit/engine/internal/deduce';
import type { Section, Settings } from '../settings/settings.ts';
import type { Words } from '../words/words.ts';
import { type Assessed, type Numbered, ownNumberOf } from './puzzle.ts';

/** Puzzles that are printed together, under a section's title. */
export interface Group<Member extends Assessed = Numbered> {
  /** Missing if the document has no sections. */
  readonly title?: string;
  readonly text?: string;
  /** The section is a level's, so its opening page explains that level. */
  readonly isLevel?: boolean;
  readonly pieces: readonly Member[];
}

/** Puts puzzles in their sections and in the order in which they are printed, and numbers them. */
export function groupPuzzles(pieces: readonly Assessed[], settings: Settings, t: Words): Group[] {
  const { order, ladder, ownNumbers, firstNumber } = settings;
  const byScore = (a: Assessed, b: Assessed): number =>
    rankOf(a.level, ladder) - rankOf(b.level, ladder) || (a.score ?? 0) - (b.score ?? 0);
  let count = 0;
  const numbered = (piece: Assessed): Numbered => {
    const inTurn = firstNumber + count++;
    return { ...piece, number: (ownNumbers ? ownNumberOf(piece) : undefined) ?? inTurn };
  };
  return divide(order === 'score' ? [...pieces].sort(byScore) : pieces, settings, t)
    .filter((group) => group.pieces.length > 0)
    .map((group) => ({ ...group, pieces: group.pieces.map(numbered) }));
}

export function sizeOf({ puzzle }: Assessed): string {
  return `${puzzle.width} × ${puzzle.height}`;
}

export function byArea({ puzzle: a }: Assessed, { puzzle: b }: Assessed): number {
  return a.width * a.height - b.width * b.height || a.width - b.width;
}

function divide(pieces: readonly Assessed[], settings: Settings, t: Words): Group<Assessed>[] {
  const { layout, ladder, order, sections = order === 'score' ? 'level' : undefined } = settings;
  if (layout !== 'book' || sections === undefined) return [{ pieces }];
  if (typeof sections !== 'string') return fill(sections, pieces, t);

  const isLevel = sections === 'level';
  const sorted = [...pieces].sort(isLevel ? (a, b) => rankOf(a.level, ladder) - rankOf(b.level, ladder) : byArea);
  const titles = sorted.map((piece) => (isLevel ? t(`level.${piece.level ?? 'ungraded'}`) : sizeOf(piece)));
  return [...new Set(titles)].map((title) => ({
    title,
    isLevel,
    pieces: sorted.filter((_, index) => titles[index] === title),
  }));
}

/** Puzzles that no section takes get one of their own, at the end. */
function fill(sections: readonly Section[], pieces: readonly Assessed[], t: Words): Group<Assessed>[] {
  let left = pieces;
  return [...sections, { title: t('section.rest') }].map(({ title, text, level, size, count }: Section) => {
    const suits = (piece: Assessed): boolean =>
      (!level || piece.level === level) && (!size || size === `${piece.puzzle.width}x${piece.puzzle.height}`);
    const taken = new Set(left.filter(suits).slice(0, count));
    left = left.filter((piece) => !taken.has(piece));
    return { title, text, pieces: [...taken] };
  });
}
