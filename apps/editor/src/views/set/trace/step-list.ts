import type { Ladder, Step } from '@hashi-kit/engine/deduce';
import { shortForm } from '@hashi-kit/engine/internal/deduce';
import {
  capitalised,
  type Frame,
  frameSentence,
  inEnglish,
  lineName,
  summarySentence,
} from '@hashi-kit/engine/internal/text';
import { html, nothing, type TemplateResult } from 'lit';
import { memoize } from '../../../model/memoize.ts';
import { levelOf } from './effort-chart.ts';

/** A long solve is listed this many steps at a time. */
const PAGE = 100;

export interface ListedSolve {
  readonly steps: readonly Step[];
  readonly ladder: Ladder;
  readonly at: number;
  /** The frames of the step shown, and which of them is on the board. */
  readonly frames: readonly Frame[];
  readonly frame: number;
  readonly goTo: (at: number, frame?: number) => void;
}

const shortFormOf = memoize(shortForm);

/** The first use of each technique, with the steps between summed up. The step shown is always listed. */
export function shortList(solve: ListedSolve): unknown[] {
  return shortFormOf(solve.steps).map((item) => {
    if (item.kind === 'step') return stepRow(solve, item.index);
    const holdsCurrent = solve.at > item.from && solve.at <= item.to;
    const summary = runRow(solve, item.from, item.to, summarySentence(item.counts), item.from + 1);
    return html`${summary}${holdsCurrent ? stepRow(solve, solve.at - 1) : nothing}`;
  });
}

export function fullList(solve: ListedSolve): unknown[] {
  const { length } = solve.steps;
  const from = Math.floor(Math.max(0, solve.at - 1) / PAGE) * PAGE;
  const to = Math.min(length, from + PAGE);
  return [
    from > 0 ? runRow(solve, 0, from, 'Earlier steps', from) : nothing,
    Array.from({ length: to - from }, (_, index) => stepRow(solve, from + index)),
    to < length ? runRow(solve, to, length, 'Later steps', to + 1) : nothing,
  ];
}

function stepRow(solve: ListedSolve, index: number): TemplateResult {
  const { steps, ladder, at, frames, goTo } = solve;
  const step = steps[index];
  const isCurrent = at === index + 1;
  // A frame names islands by the letters on the board, which are there only for the step that is shown.
  const place = html`<span class="muted">${capitalised(lineName(step.changes[0].line, inEnglish))}</span>`;
  return html`<li class=${isCurrent ? 'current' : ''} data-level=${levelOf(step.technique, ladder) ?? ''}>
    <button aria-current=${isCurrent ? 'step' : nothing} @click=${() => goTo(index + 1)}>
      <span class="badge">${index + 1}</span>
      <span>
        <b title=${inEnglish(`technique.${step.technique}.about`)}>${inEnglish(`technique.${step.technique}`)}.</b>
        ${isCurrent && frames.length === 1 ? frameSentence(frames[0], inEnglish) : place}
      </span>
    </button>
    ${isCurrent && frames.length > 1 ? frameList(solve) : nothing}
  </li>`;
}

function frameList({ at, frames, frame: shown, goTo }: ListedSolve): TemplateResult {
  return html`<ol class="frames" aria-label="Reasoning">
    ${frames.map(
      (frame, index) =>
        html`<li class=${[...frame.islands, ...frame.lines].some(({ emphasis }) => emphasis === 'wrong') ? 'bad' : ''}>
          <button aria-current=${index === shown} @click=${() => goTo(at, index)}>
            ${frameSentence(frame, inEnglish)}
          </button>
        </li>`,
    )}
  </ol>`;
}

function runRow({ goTo }: ListedSolve, from: number, to: number, text: string, target: number): TemplateResult {
  return html`<li>
    <button @click=${() => goTo(target)}>
      <span class="badge">${to === from + 1 ? to : `${from + 1}–${to}`}</span>
      <span class="muted">${text}</span>
    </button>
  </li>`;
}
