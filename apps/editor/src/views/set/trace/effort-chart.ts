import type { Ladder, Level, Technique } from '@hashi-kit/engine/deduce';
import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { inEnglish } from '@hashi-kit/engine/internal/text';
import { html, svg, type TemplateResult } from 'lit';
import type { MeasuredTrace } from '../../../model/analysis/analysis.ts';

/** More would be too thin to click. */
const MOST_BARS = 64;
const HEIGHT = 100;
const STUB = 6;
/** The top of the chart is never below this, so that a solve by counting alone looks flat. */
const LEAST_PEAK = 12;

/** A run of steps, drawn as the hardest of them. Steps count from 0, and `to` is left out. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly hardest: number;
}

export function barsOf(effort: readonly number[]): Bar[] {
  const count = Math.min(MOST_BARS, effort.length);
  const edge = (bar: number): number => Math.floor((bar * effort.length) / count);
  return Array.from({ length: count }, (_, bar) => {
    const run = effort.slice(edge(bar), edge(bar + 1));
    return { from: edge(bar), to: edge(bar + 1), hardest: edge(bar) + run.indexOf(Math.max(...run)) };
  });
}

export function levelOf(technique: Technique, ladder: Ladder): Level | undefined {
  return RUNGS[ladder].find((rung) => rung.technique === technique)?.level;
}

/** The difficulty along a solve. A click on a bar goes to its step. */
export function effortChart(
  { steps, effort }: MeasuredTrace,
  ladder: Ladder,
  at: number,
  goTo: (at: number) => void,
): TemplateResult {
  const bars = barsOf(effort);
  const peak = Math.max(LEAST_PEAK, ...bars.map(({ hardest }) => effort[hardest]));
  const drawBar = ({ from, to, hardest }: Bar, index: number): TemplateResult => {
    const { technique } = steps[hardest];
    const height = STUB + (HEIGHT - STUB) * (effort[hardest] / peak) ** 0.7;
    const state = at <= from ? 'ahead' : at <= to ? 'current' : 'passed';
    return svg`<g class=${state} data-level=${levelOf(technique, ladder)} @click=${() => goTo(hardest + 1)}>
      <title>Step ${hardest + 1}: ${inEnglish(`technique.${technique}`)}</title>
      <rect class="column" x=${index} width="1" height=${HEIGHT} />
      <rect class="bar" x=${index + 0.12} y=${HEIGHT - height} width="0.76" height=${height} />
    </g>`;
  };
  return html`<svg
    class="chart"
    viewBox="0 0 ${Math.max(1, bars.length)} ${HEIGHT}"
    preserveAspectRatio="none"
    role="img"
    aria-label="Difficulty along the solve"
  >
    ${bars.map(drawBar)}
  </svg>`;
}
