import type { Typesetter } from '../type/typesetter.ts';
import { drawBoard } from './board.ts';
import type { Layer, Page } from './page.ts';

/** All the ink on a page: first its own marks, then each board's. */
export function layersOf({ items }: Page, type: Typesetter): Layer[] {
  const marks = items.filter((item) => item.kind !== 'board' && item.kind !== 'link');
  const boards = items.filter((item) => item.kind === 'board').map((board) => drawBoard(board, type));
  return marks.length > 0 ? [{ x: 0, y: 0, scale: 1, marks }, ...boards] : boards;
}
