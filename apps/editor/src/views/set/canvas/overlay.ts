import type { Suggestion } from '@hashi-kit/engine/compose';
import { islandOn } from '@hashi-kit/engine/internal/rules';
import type { Cell, Symmetry } from '@hashi-kit/engine/rules';
import { CELL, centreOf, drawBadges, ISLAND_RADIUS, type Layout, type Shape } from '@hashi-kit/scene/internal';
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Frame } from '@hashi-kit/engine/internal/text';
import { type Box, boxAround, shifted } from '../../../model/draft/cells.ts';
import { type EditStores, isBoardBorrowed } from '../../../model/draft/editing.ts';
import { withPartners } from '../../../model/draft/islands.ts';
import type { Gesture } from '../../../model/draft/workbench-store.ts';

/** Where a small badge sits on an island, from its centre. */
const CORNER = 13;

/** The setter's aids, drawn over the board in scene units. */
export function drawOverlay(layout: Layout, stores: EditStores, hovered?: Cell, frame?: Frame): SVGTemplateResult {
  const { draft } = stores.document;
  const { cursor, cursorShown, gesture, preview } = stores.workbench.state;
  const isEditable = !isBoardBorrowed(stores);
  const square = (name: string, cell: Cell): SVGTemplateResult => drawBox(layout, name, boxAround([cell]));
  return svg`<g class="overlay">
    ${draft.symmetry && drawAxis(layout, draft.symmetry)}
    ${guard([layout.inset, draft.locked], () => draft.locked.map((cell) => drawLock(layout, cell)))}
    ${hovered && isEditable && !gesture ? withPartners(draft, [hovered]).map((cell) => square('hovered', cell)) : nothing}
    ${cursorShown && isEditable ? square('caret', cursor) : nothing}
    ${gesture && drawGesture(layout, gesture)}
    ${preview && drawChanges(layout, preview)}
    ${frame && drawBadges(layout, frame).map(drawBadge)}
  </g>`;
}

function drawBadge(shape: Shape): unknown {
  const [name] = shape.states;
  if (shape.kind === 'circle') return svg`<circle class=${name} cx=${shape.x} cy=${shape.y} r=${shape.radius} />`;
  return shape.kind === 'text'
    ? svg`<text class=${name} x=${shape.x} y=${shape.y} font-size=${shape.size}>${shape.text}</text>`
    : nothing;
}

function drawBox({ inset }: Layout, name: string, { top, left, bottom, right }: Box): SVGTemplateResult {
  return svg`<rect class=${name} rx="9" x=${inset + left * CELL} y=${inset + top * CELL}
    width=${(right - left + 1) * CELL} height=${(bottom - top + 1) * CELL} />`;
}

function drawAxis({ inset, rows, cols }: Layout, symmetry: Symmetry): SVGTemplateResult {
  const [x, y] = [inset + (cols * CELL) / 2, inset + (rows * CELL) / 2];
  const down = `M${x} ${inset}v${rows * CELL}`;
  return svg`<path class="axis" d=${symmetry === 'mirror' ? down : `${down}M${inset} ${y}h${cols * CELL}`} />`;
}

function drawLock(layout: Layout, cell: Cell): SVGTemplateResult {
  const { x, y } = centreOf(layout, cell);
  return svg`<g class="padlock" transform="translate(${x + CORNER} ${y - CORNER})">
    <circle r="7" /><path d="M-2.6 -0.4h5.2v3.4h-5.2zM-1.7 -0.4v-1.5a1.7 1.7 0 0 1 3.4 0v1.5" />
  </g>`;
}

function drawGhost(layout: Layout, cell: Cell, name = 'ghost'): SVGTemplateResult {
  const { x, y } = centreOf(layout, cell);
  return svg`<circle class=${name} cx=${x} cy=${y} r=${ISLAND_RADIUS} />`;
}

function drawGesture(layout: Layout, gesture: Gesture): unknown {
  if (gesture.kind === 'box') return drawBox(layout, 'marquee', gesture.box);
  if (gesture.kind === 'move') return gesture.cells.map((cell) => drawGhost(layout, shifted(cell, gesture.offset)));
  const ends = [gesture.from, gesture.to];
  const [a, b] = ends.map((cell) => centreOf(layout, cell));
  return svg`<line class="stretch" x1=${a.x} y1=${a.y} x2=${b.x} y2=${b.y} />
    ${ends.map((cell) => (islandOn(layout.graph.puzzle, cell) ? nothing : drawGhost(layout, cell)))}`;
}

/** Marks what a repair does to each cell: a ghost where an island was, and a tag that says what was there. */
function drawChanges(layout: Layout, { edits }: Suggestion): unknown {
  // A cell that several edits change is tagged with what it was before the first.
  const cells = new Map(
    edits
      .flatMap((edit) => edit.cells)
      .reverse()
      .map((cell) => [`${cell[0]} ${cell[1]}`, cell]),
  );
  return [...cells.values()].map(([row, col, from]) => {
    const { x, y } = centreOf(layout, { row, col });
    return svg`${islandOn(layout.graph.puzzle, { row, col }) ? nothing : drawGhost(layout, { row, col }, 'gone')}
      <g class="tag" transform="translate(${x} ${y - ISLAND_RADIUS - 2})">
        <rect x="-16" y="-6" width="32" height="12" rx="6" /><text y="3">${from === '.' ? 'new' : `was ${from}`}</text>
      </g>`;
  });
}
