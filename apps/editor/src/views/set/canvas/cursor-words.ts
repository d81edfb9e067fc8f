import { describeCell, endCells, islandOn } from '@hashi-kit/engine/internal/rules';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import { among, isSameCell } from '../../../model/draft/cells.ts';
import { drawingShown, type EditStores } from '../../../model/draft/editing.ts';

/** What is under the cursor, for the status line and for screen readers. */
export function describeCursor(stores: EditStores): string {
  const { draft } = stores.document;
  const { cursor, cursorShown, selection, tool } = stores.workbench.state;
  if (!cursorShown) return '';
  const island = islandOn(draft.puzzle, cursor);
  const bridges = (tool === 'bridges' ? drawingShown(stores).bridges : []).flatMap((bridge) => {
    const [first, second] = endCells(bridge);
    const across = first.row === second.row;
    if (isSameCell(first, cursor)) return `${bridge[4]} ${across ? 'right' : 'down'}`;
    return isSameCell(second, cursor) ? `${bridge[4]} ${across ? 'left' : 'up'}` : [];
  });
  const facts = [
    island ? (island.clue === null ? 'blank island' : `island ${island.clue}`) : 'water',
    among(draft.locked)(cursor) && 'locked',
    bridges.length > 0 && `bridges ${bridges.join(', ')}`,
    selection.length > 0 && `${counted(selection.length, 'island')} selected`,
  ];
  return `${capitalised(describeCell(cursor))}: ${facts.filter(Boolean).join(', ')}`;
}
