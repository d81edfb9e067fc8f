import type { Suggestion } from '@hashi-kit/engine/compose';
import { islandOn } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { css, type CSSResult, html, svg, type TemplateResult } from 'lit';
import { changedCells } from '../../model/analysis/repairs.ts';
import { among, type Box, boxAround, isInBox } from '../../model/draft/cells.ts';

/** The side of the part of the board that is shown, in cells. More would make the numbers too small to read. */
const SIDE = { least: 5, most: 7 };
const RADIUS = 0.58;

/** The place of a repair, as it would be afterwards, with what changes picked out. One unit is a cell. */
export function repairThumbnail({ puzzle, solution, edits }: Suggestion): TemplateResult {
  const changed = changedCells(edits);
  const isChanged = among(changed);
  const { top, left, bottom, right } = boxAround(changed);
  const side = Math.min(SIDE.most, Math.max(SIDE.least, bottom - top + 1, right - left + 1));
  const start = (low: number, high: number, first: number, length: number): number => {
    const middle = high - low < side ? (low + high) / 2 : first;
    return length < side
      ? (length - side) / 2
      : Math.max(0, Math.min(length - side, Math.round(middle - (side - 1) / 2)));
  };
  const [y, x] = [start(top, bottom, changed[0].row, puzzle.height), start(left, right, changed[0].col, puzzle.width)];
  const view = { top: y, left: x, bottom: y + side - 1, right: x + side - 1 };
  const gone = changed.filter((cell) => !islandOn(puzzle, cell));
  return html`<svg class="thumbnail" viewBox="${x - 0.75} ${y - 0.75} ${side + 0.5} ${side + 0.5}" aria-hidden="true">
    ${solution.filter((bridge) => passesThrough(view, bridge)).map(drawBridge)}
    ${gone.map(({ row, col }) => svg`<circle class="gone" cx=${col} cy=${row} r=${RADIUS} />`)}
    ${puzzle.islands
      .filter((island) => isInBox(view, island))
      .map(
        (
          island,
        ) => svg`<g class=${isChanged(island) ? 'changed' : ''} transform="translate(${island.col} ${island.row})">
          <circle r=${RADIUS} /><text transform="scale(0.08)" y="3.6">${island.clue ?? '?'}</text>
        </g>`,
      )}
  </svg>`;
}

function passesThrough({ top, left, bottom, right }: Box, [fromRow, fromCol, toRow, toCol]: Bridge): boolean {
  return fromRow <= bottom && toRow >= top && fromCol <= right && toCol >= left;
}

function drawBridge([fromRow, fromCol, toRow, toCol, count]: Bridge): unknown {
  const shifts = count === 1 ? [0] : [-0.14, 0.14];
  return shifts.map((shift) => {
    const [dx, dy] = fromRow === toRow ? [0, shift] : [shift, 0];
    return svg`<line x1=${fromCol + dx} y1=${fromRow + dy} x2=${toCol + dx} y2=${toRow + dy} />`;
  });
}

export const thumbnailStyles: CSSResult = css`
  .thumbnail {
    flex: none;
    width: 76px;
    height: 76px;
    border-radius: var(--radius);
    background: var(--sunken);
    fill: var(--surface);
    stroke: var(--muted);
    stroke-width: 0.07;
  }
  .thumbnail text {
    fill: var(--ink);
    stroke: none;
    font-size: 10px;
    font-weight: 600;
    text-anchor: middle;
  }
  .thumbnail .changed {
    fill: var(--good);
    stroke: var(--good);
  }
  .thumbnail .changed text {
    fill: var(--surface);
  }
  .thumbnail .gone {
    fill: none;
    stroke: var(--bad);
    stroke-width: 0.1;
    stroke-dasharray: 0.25 0.2;
  }
`;
