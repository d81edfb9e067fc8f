import { buildGraph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { RULE_PICTURES } from '@hashi-kit/engine/internal/text';
import { bridgesPosition } from '@hashi-kit/scene/internal';
import type { Design } from '../../layout/design.ts';
import type { PageDraft } from '../../layout/flow.ts';
import { illustratedPages } from './illustrated-pages.ts';

export function rulesPages(design: Design): PageDraft[] {
  const { t } = design;
  const rules = RULE_PICTURES.map(({ key, rows, bridges }) => {
    const puzzle = puzzleOf(rows);
    return { text: t(key), picture: { puzzle, position: bridgesPosition(buildGraph(puzzle), bridges) } };
  });
  return illustratedPages(design, t('rules.title'), t('rules.introduction'), rules);
}
