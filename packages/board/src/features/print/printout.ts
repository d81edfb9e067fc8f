import { CELL, drawIsland, layOut } from '@hashi-kit/scene/internal';
import { css, type CSSResult, html, nothing } from 'lit';
import type { View } from '../../core/view.ts';
import { circlesAndTexts, formatDate } from '../../core/widgets.ts';

const SHORT_RULES = [1, 2, 3, 5, 6] as const;
/** The side of a cell where the page has room, which suits a pencil. */
const CELL_MM = 13;

export const styles: CSSResult = css`
  .printout {
    all: initial;
    display: none;
    break-inside: avoid;
    padding: 2mm 0;
    background: #fff;
    color: #000;
    font: 10pt/1.35 var(--hashi-font, system-ui, sans-serif);
    text-align: center;
    > b {
      font-size: 15pt;
    }
    > p {
      max-width: 150mm;
      margin: 0 auto;
    }
    > svg {
      display: block;
      max-width: 100%;
      height: auto;
      /* The words take the rest of the page, or of the frame that the board is in. */
      max-height: calc(100vh - 50mm);
      margin: 3mm auto;
      font-weight: 600;
      text-anchor: middle;
    }
    circle {
      fill: #fff;
      stroke: #000;
      stroke-width: 1.5;
    }
  }
  @media print {
    .printout {
      display: block;
    }
    :host {
      height: auto !important;
      min-height: 0 !important;
      max-height: none !important;
      aspect-ratio: auto !important;
    }
    .frame,
    .sizer,
    slot {
      display: none !important;
    }
    /* With no puzzle on the board yet, the picture that the page came with is printed. */
    slot.waiting {
      position: static !important;
      display: block !important;
    }
  }
`;

/** The puzzle with no bridges, upright and in black on white, under its heading and over the rules. */
export function printout({ board, game, heading, author, language, t }: View): unknown {
  if (!game) return nothing;
  const { level, graph } = game;
  const layout = layOut(graph.puzzle);
  const facts = [
    formatDate(board.state.entry?.date, language),
    level && t(`level.${level}`),
    author && t('by', { author }),
  ];
  // Each row of grid dots is one dashed line, so that the eye can follow a row across open water.
  const first = layout.inset + CELL / 2;
  const rows = Array.from({ length: layout.rows }, (_, row) => `M${first} ${first + row * CELL}H${layout.width}`);
  return html`<div class="printout" lang=${language}>
    <b dir="auto">${heading || t('title')}</b>
    <p dir="auto">${facts.filter(Boolean).join(' · ')}</p>
    <svg viewBox="0 0 ${layout.width} ${layout.height}" width="${layout.cols * CELL_MM}mm">
      <path d=${rows.join('')} stroke="#000" stroke-linecap="round" stroke-dasharray="0 ${CELL}" />
      ${graph.clues.map((_, island) => circlesAndTexts(drawIsland(layout, island)))}
    </svg>
    <p>${SHORT_RULES.map((number) => t(`rule.${number}`)).join(' ')}</p>
  </div>`;
}
