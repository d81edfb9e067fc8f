import { endCells } from '@hashi-kit/engine/internal/deduce';
import { byReadingOrder } from '@hashi-kit/engine/internal/rules';
import type { Shown, TextKey, Translate } from '@hashi-kit/engine/internal/text';
import type { Island, Line } from '@hashi-kit/engine/rules';

export function islandName(island: Island, t: Translate<TextKey>, shown: Shown): string {
  const { row, col } = shown(island);
  return t('name.island', { clue: island.clue ?? '?', row: row + 1, col: col + 1 });
}

export function lineName(line: Line, t: Translate<TextKey>, shown: Shown): string {
  const [a, b] = endCells(line).map(shown).sort(byReadingOrder);
  return a.row === b.row
    ? t('name.across', { row: a.row + 1, from: a.col + 1, to: b.col + 1 })
    : t('name.down', { col: a.col + 1, from: a.row + 1, to: b.row + 1 });
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
