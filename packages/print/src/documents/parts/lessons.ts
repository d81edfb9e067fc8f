// The pictures of the chapter that teaches. Their words are the `pattern.` and `lesson.` texts, which name islands by
// letters in reading order. lessons.test.ts has the engine check every picture.
import type { Puzzle, Technique } from '@hashi-kit/engine';
import { type Graph, lineBetween } from '@hashi-kit/engine/internal/rules';

export interface Move {
  /** Such as `AB2 AD0`: two bridges between islands A and B, and a cross between A and D. */
  readonly draws: string;
  /** The islands that the words argue from. In a trial, those that it would cut off. */
  readonly rings: string;
  /** The bridges are only tried, and are gone again in the next picture. */
  readonly isTrial?: boolean;
}

/** Bridges that are certain from the start, whatever number stands for each `?`. */
export const PATTERNS = {
  alone: { rows: '2...?/...../....?', draws: 'AB2', rings: 'A' },
  corner: { rows: '4...?/...../?...?', draws: 'AB2 AC2', rings: 'A' },
  three: { rows: '3...?/...../?...?', draws: 'AB1 AC1', rings: 'A' },
  'beside-one': { rows: '1.4.?/...../?.?..', draws: 'BC1 BE1', rings: 'B' },
  ones: { rows: '1...1/...../?...?', draws: 'AB0 AC1 BD1', rings: 'AB' },
  twos: { rows: '2...2/...../?...?', draws: 'AC1 BD1', rings: 'AB' },
} as const satisfies Record<string, Move & { rows: string }>;

/** For each technique, a small puzzle that needs it once and nothing harder, solved in four pictures. */
export const LESSONS: Readonly<Record<Technique, { rows: string; moves: readonly [Move, Move, Move, Move] }>> = {
  counting: {
    rows: '2..2.../......2/6..5.../......./4..4..3',
    moves: [
      { draws: 'AD2 DE2 DF2', rings: 'D' },
      { draws: 'BE2 CH2', rings: 'BC' },
      { draws: 'FG2 GH1', rings: 'FH' },
      { draws: 'EG1', rings: 'EG' },
    ],
  },
  crossing: {
    rows: '.1.4..3/......./......./2..4.../.1..2.3',
    moves: [
      { draws: 'BE2 DE2', rings: 'E' },
      { draws: 'AF0 AB1 FG1', rings: 'AF' },
      { draws: 'BC1 GH1', rings: 'BG' },
      { draws: 'CH2', rings: 'CH' },
    ],
  },
  'pair-isolation': {
    rows: '2..2.../......1/3..2.../......./4..5..3',
    moves: [
      { draws: 'DF2 FG2 CH1', rings: 'CF' },
      { draws: 'GH2 EG1 AB1', rings: 'GH' },
      { draws: 'AB2', rings: 'AB', isTrial: true },
      { draws: 'AD1 BE1', rings: 'AB' },
    ],
  },
  connectivity: {
    rows: '1..4..4/......./2..2.../....2.4/1......',
    moves: [
      { draws: 'BC2 CG2 FG2 DH1', rings: 'CFH' },
      { draws: 'BE1', rings: 'B' },
      { draws: 'AD1', rings: 'ADH', isTrial: true },
      { draws: 'AD0 AB1 DE1', rings: 'AD' },
    ],
  },
  'island-analysis': {
    rows: '3..4..2/......./2....1./......./1..3.2.',
    moves: [
      { draws: 'BC2 AB1 AD1 GH1', rings: 'ACH' },
      { draws: 'FG1 GH2', rings: 'FGH', isTrial: true },
      { draws: 'BG1 EH1', rings: 'EG' },
      { draws: 'AD2 FG1', rings: 'AG' },
    ],
  },
  'look-ahead': {
    rows: '3.2.3.2/......./....2../......./3...2.1',
    moves: [
      { draws: 'AB1 AF1 FG1 CD1 CE1', rings: 'ADEF' },
      { draws: 'AB2 FG2', rings: 'ABFG', isTrial: true },
      { draws: 'AF2 BC1', rings: 'AB' },
      { draws: 'DH1 EG1', rings: 'DE' },
    ],
  },
};

export const islandsOf = (letters: string): number[] => [...letters].map((letter) => letter.charCodeAt(0) - 65);

export function lettersOn({ islands }: Puzzle): { island: number; letter: string }[] {
  return islands.map((_, island) => ({ island, letter: String.fromCharCode(65 + island) }));
}

/** The count that each line is given by some moves, the later ones winning. */
export function countsAfter(graph: Graph, moves: readonly Move[]): Map<number, number> {
  return new Map(
    moves.flatMap(({ draws }) =>
      draws.split(' ').map((draw) => {
        const [from, to] = islandsOf(draw.slice(0, 2));
        return [lineBetween(graph, from, to), Number(draw[2])] as const;
      }),
    ),
  );
}
