import { countsIn, type Game, MARK } from '@hashi-kit/engine/internal/game';
import type { Hint } from '@hashi-kit/engine/internal/grade';
import { findLine } from '@hashi-kit/engine/internal/rules';
import { type Frame, frameSentence, hintFrames, islandName, isObvious } from '@hashi-kit/engine/internal/text';
import { drawBadges, shownCell } from '@hashi-kit/scene/internal';
import { css, html, svg } from 'lit';
import type { View } from './view.ts';
import { button, circlesAndTexts } from './widgets.ts';

/** A frame as the board shows it. Those about a wrong or a revealed bridge have no technique. */
export interface Page extends Pick<Frame, 'islands' | 'lines'>, Partial<Pick<Frame, 'technique'>> {
  readonly text: (t: View['t']) => string;
}

/** Where to look, and then each frame of the reason. Steps of the `taught` technique are shown even if obvious. */
export function pagesOf(game: Game, { kind, line, count, trace }: Hint, taught?: string): Page[] {
  const { graph, lines } = game;
  const counts = countsIn(game);
  const ends = [graph.first[line], graph.second[line]].map((island, at) => ({ island, letter: 'AB'[at] }));
  const aboutLine = (key: Parameters<View['t']>[0], min: number, max = min): Page => ({
    islands: ends,
    lines: [{ line, min, max, supposed: false, emphasis: kind === 'wrong' ? 'wrong' : 'lit' }],
    text(t) {
      const name = t('name.between', { from: 'A', to: 'B' });
      return t(key, { line: name, place: name });
    },
  });
  if (kind === 'wrong') return [aboutLine('hint.wrong-where', counts[line]), aboutLine('hint.wrong-why', counts[line])];
  if (!trace) return [aboutLine('hint.where', counts[line], 2), aboutLine('hint.reveal', count, 2)];

  const frames = hintFrames(
    graph,
    counts,
    trace,
    (step) =>
      (isObvious(step) && step.technique !== taught) ||
      step.changes.every((change) => change.max === 0 && lines[findLine(graph, change.line)] === MARK),
  );
  // The island that the last step argues from, or else an end of the line that it decides.
  const { technique, islands } = frames.at(-1)!;
  const { island, letter } = islands.find((each) => each.emphasis && each.letter) ?? islands[0];
  const where: Page = {
    technique,
    islands: [{ island, letter, emphasis: 'lit' }],
    lines: [],
    text: (t) => t('hint.where', { place: t('name.letter', { letter: letter! }) }),
  };
  return [where, ...frames.map((frame): Page => ({ ...frame, text: (t) => frameSentence(frame, t) }))];
}

/** A page's words, and where each letter stands, for a screen reader. */
export function spokenPage({ text, islands }: Page, { layout, t }: View): string {
  const places = islands.map(({ island, letter }) =>
    letter
      ? ` ${letter}: ${islandName(layout!.graph.puzzle.islands[island], t, (cell) => shownCell(layout!, cell))}.`
      : '',
  );
  return text(t) + places.join('');
}

export function badgesOf(page: Page, { layout }: View): unknown {
  const shapes = circlesAndTexts(drawBadges(layout!, page, 'screen'));
  return svg`<g class="badges" aria-hidden="true">${shapes}</g>`;
}

/** Buttons that go through the pages of a reason, which count from 1. */
export function pager({ t }: View, at: number, last: number, go: (page: number) => void): unknown {
  return html`${button(t('hint.back'), () => go(at - 1), { icon: 'next', look: 'back', disabled: at === 1 })}
    <span class="count" .textContent=${`${at} / ${last}`}></span>
    ${button(t('hint.next'), () => go(at + 1), { icon: 'next', look: at < last ? 'lit' : '', disabled: at === last })}`;
}

export const explanationStyles = css`
  /* How far the top line lies above the board. */
  hashi-status-line + .stage {
    --above: var(--topLine);
  }
  .caption + .stage {
    --above: calc(var(--topLine) + var(--caption));
  }
  .badges {
    font-weight: 700;
    pointer-events: none;
  }
  circle.letter,
  text.limit {
    fill: var(--ink);
  }
  text.letter,
  circle.limit {
    fill: var(--sea);
  }
  .bridge.hinted,
  .supposed:is(.bridge, .cross) {
    stroke: var(--accent);
  }
  .guide.explained {
    stroke: var(--muted);
    stroke-width: 1.3;
  }
  .bridge.supposed {
    stroke-width: 4;
    stroke-dasharray: 3 1.5;
  }
  .fault:is(.halo, .ring, .bridge) {
    stroke: var(--error);
  }
  .halo.fault {
    fill: var(--error);
    opacity: 0.25;
  }
  .back svg {
    scale: -1;
  }
  .count {
    flex: 0 1 76px;
    align-self: center;
    border: 1px solid transparent;
    text-align: center;
  }
`;
