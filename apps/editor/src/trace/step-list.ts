import type { Ladder, Step } from '@hashi-kit/engine/deduce';
import { shortForm } from '@hashi-kit/engine/internal/deduce';
import { summarySentence } from '@hashi-kit/engine/internal/text';
import type { Puzzle } from '@hashi-kit/engine/rules';
import { describeStep } from '@hashi-kit/engine/text';
import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { remembered } from '../state/remembered.ts';
import { levelOf } from './effort-chart.ts';

/** A long solve is listed this many steps at a time. */
const PAGE = 100;

export interface ListedSolve {
  readonly puzzle: Puzzle;
  readonly steps: readonly Step[];
  readonly ladder: Ladder;
  readonly at: number;
  readonly goTo: (at: number) => void;
}

const shortFormOf = remembered(shortForm);

/** The first use of each technique, with the steps between summed up. */
export function shortList(solve: ListedSolve): TemplateResult {
  return list(
    shortFormOf(solve.steps).map((item) =>
      item.kind === 'step'
        ? stepRow(solve, item.index)
        : runRow(solve, item.from, item.to, summarySentence(item.counts), item.to),
    ),
  );
}

export function fullList(solve: ListedSolve): TemplateResult {
  const { length } = solve.steps;
  const from = Math.floor(Math.max(0, solve.at - 1) / PAGE) * PAGE;
  const to = Math.min(length, from + PAGE);
  return list([
    ...(from > 0 ? [runRow(solve, 0, from, 'Earlier steps', from)] : []),
    ...Array.from({ length: to - from }, (_, index) => stepRow(solve, from + index)),
    ...(to < length ? [runRow(solve, to, length, 'Later steps', to + 1)] : []),
  ]);
}

function list(rows: readonly TemplateResult[]): TemplateResult {
  return html`<ol class="lines" aria-label="Steps">
    ${rows.map((row) => html`<li>${row}</li>`)}
  </ol>`;
}

function stepRow({ puzzle, steps, ladder, at, goTo }: ListedSolve, index: number): TemplateResult {
  return html`<button aria-current=${at === index + 1} @click=${() => goTo(index + 1)}>
    <span class="badge" data-level=${levelOf(steps[index].technique, ladder) ?? ''}>${index + 1}</span>
    <span>${describeStep(steps[index], puzzle)}</span>
  </button>`;
}

function runRow({ at, goTo }: ListedSolve, from: number, to: number, text: string, target: number): TemplateResult {
  return html`<button aria-current=${at > from && at <= to} @click=${() => goTo(target)}>
    <span class="badge">${to === from + 1 ? to : `${from + 1}–${to}`}</span>
    <span class="muted">${text}</span>
  </button>`;
}

export const listStyles: CSSResult = css`
  .lines {
    margin: 0 -8px;
    padding: 0;
    list-style: none;
  }
  .lines button {
    align-items: baseline;
    justify-content: start;
    gap: 8px;
    width: 100%;
    min-height: 0;
    padding: 6px 8px;
    border: 0;
    outline-offset: -2px;
    background: none;
    font-size: 13px;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  .lines button:hover {
    background: var(--hover);
  }
  .lines button[aria-current='true'] {
    background: var(--accent-wash);
  }
  .lines .badge {
    flex: none;
    justify-content: center;
    min-width: 28px;
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
  }
`;
