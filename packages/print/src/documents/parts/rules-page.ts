import { blockerOf, buildGraph, countsOf, NONE, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { RULE_PICTURES } from '@hashi-kit/engine/internal/text';
import type { Design } from '../../layout/design.ts';
import type { PageDraft } from '../../layout/flow.ts';
import { illustratedPages } from './illustrated-pages.ts';

export function rulesPages(design: Design): PageDraft[] {
  const { t } = design;
  const rules = RULE_PICTURES.map(({ key, rows, bridges }) => {
    const puzzle = puzzleOf(rows);
    const graph = buildGraph(puzzle);
    const counts = countsOf(graph, bridges);
    const lines = counts.map((count, line) =>
      blockerOf(graph, counts, line) === NONE ? { count } : { guide: true, cross: true },
    );
    return { text: t(key), picture: { puzzle, position: { lines } } };
  });
  return illustratedPages(design, t('rules.title'), t('rules.introduction'), rules);
}
