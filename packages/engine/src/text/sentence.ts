import type { TechniqueCount } from '../deduce/short-form.ts';
import type { Contradiction, LineBounds, Step } from '../deduce/step.ts';
import { endCells } from '../rules/cells.ts';
import { islandAt } from '../rules/graph.ts';
import { byReadingOrder, type Cell, type Island, type Line, type Puzzle } from '../rules/puzzle.ts';
import { type BoardKey, english, type TextKey } from './english.ts';
import { type Translate, translator } from './message.ts';

/** Where a cell is shown, for a board that is turned. */
export type Shown = (cell: Cell) => Cell;

export const inEnglish: Translate<TextKey> = /* @__PURE__ */ translator(english, 'en');

const upright: Shown = (cell) => cell;

/** A step of a puzzle's trace in English. Rows and columns count from 1. */
export function describeStep(step: Step, puzzle: Puzzle): string {
  return stepSentence(step, puzzle, inEnglish);
}

export function stepSentence(step: Step, puzzle: Puzzle, t: Translate<TextKey>): string {
  const onLine = (bounds: LineBounds): string => t(`line.${amountOf(bounds)}`, { line: lineName(bounds.line, t) });
  const result = onLine(step.changes[0]);
  const from = (island: Island): { island: string; result: string } => ({
    island: islandName(island, t),
    result: step.changes
      .map((change) => {
        const [a, b] = endCells(change.line);
        const partner = puzzle.islands[islandAt(puzzle, byReadingOrder(a, island) === 0 ? b : a)];
        return t(`to.${amountOf(change)}`, { partner: islandName(partner, t) });
      })
      .reduce((first, second) => t('list.and', { first, second })),
  });

  const words = (): string => {
    switch (step.technique) {
      case 'counting': {
        const { kind, island, othersMin, othersMax } = step.evidence;
        const key = kind === 'cap' && othersMin === 0 ? 'cap-alone' : kind;
        return t(`step.${key}`, { ...from(island), count: kind === 'floor' ? othersMax : othersMin });
      }
      case 'crossing':
        return t('step.crossing', { blocker: lineName(step.evidence.blocker, t), result });
      case 'pair-isolation':
        return t(step.evidence.clue === 1 ? 'step.pair-ones' : 'step.pair-twos', { result });
      case 'connectivity': {
        const { kind, group } = step.evidence;
        return t(`step.${kind}`, { count: group.length, island: islandName(group[0], t), result });
      }
      case 'island-analysis': {
        const { island, ways } = step.evidence;
        const failures = ways.flatMap(({ contradiction }) => contradiction ?? []);
        const why = whyOf(failures[0], t);
        return t('step.island-analysis', { ...from(island), ways: ways.length, count: failures.length, why });
      }
      case 'look-ahead': {
        const { supposed, chain, contradiction } = step.evidence;
        return t(chain.length > 0 ? 'step.look-ahead' : 'step.look-ahead-at-once', {
          supposed: onLine({ line: step.changes[0].line, min: supposed, max: supposed }),
          count: chain.length,
          why: whyOf(contradiction, t),
          result,
        });
      }
    }
  };
  return capitalised(words());
}

function whyOf(contradiction: Contradiction, t: Translate<TextKey>): string {
  if (contradiction.kind === 'crossed') {
    const [first, second] = contradiction.lines.map((line) => lineName(line, t));
    return t('why.crossed', { first, second });
  }
  const islands = contradiction.kind === 'sealed' ? contradiction.group : [contradiction.island];
  return t(`why.${contradiction.kind}`, { island: islandName(islands[0], t), count: islands.length });
}

export function amountOf({ min, max }: LineBounds): 'none' | 'one' | 'two' | 'some' | 'few' {
  if (min === max) return (['none', 'one', 'two'] as const)[min];
  return min > 0 ? 'some' : 'few';
}

export function islandName(island: Island, t: Translate<BoardKey>, shown: Shown = upright): string {
  const { row, col } = shown(island);
  return t('name.island', { clue: island.clue ?? '?', row: row + 1, col: col + 1 });
}

export function lineName(line: Line, t: Translate<BoardKey>, shown: Shown = upright): string {
  const [a, b] = endCells(line).map(shown).sort(byReadingOrder);
  return a.row === b.row
    ? t('name.across', { row: a.row + 1, from: a.col + 1, to: b.col + 1 })
    : t('name.down', { col: a.col + 1, from: a.row + 1, to: b.row + 1 });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The steps that a trace's short form passes over, in English: "7 more counting steps and 1 more crossing step." */
export function summarySentence(counts: readonly TechniqueCount[]): string {
  const tallies = counts.map(({ technique, count }) => `${count} more ${technique} ${count === 1 ? 'step' : 'steps'}`);
  return `${new Intl.ListFormat('en-GB').format(tallies)}.`;
}
