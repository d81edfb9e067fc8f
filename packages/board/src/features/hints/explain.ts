import { focusOf } from '@hashi-kit/engine/internal/deduce';
import type { Game } from '@hashi-kit/engine/internal/game';
import type { Hint } from '@hashi-kit/engine/internal/grade';
import { endCells, endsOf, findLine, NONE } from '@hashi-kit/engine/internal/rules';
import { islandName, lineName, stepSentence } from '@hashi-kit/engine/internal/text';
import type { Cell } from '@hashi-kit/engine/rules';
import { highlight, type Position, shownCell, type Spot } from '@hashi-kit/scene/internal';
import { html } from 'lit';
import { boxedNote } from '../../core/panels.ts';
import type { Note, View } from '../../core/view.ts';

/** A hint on show. It tells `where` to look, then `why`; asked once more, it makes its move. */
export interface ShownHint extends Hint {
  readonly stage: 'where' | 'why';
}

/** A hint's sentence, and then those of the steps that it rests on, latest first. */
function sentencesOf({ kind, stage, line, steps }: ShownHint, { game, layout, t }: View): string[] {
  const shown = (cell: Cell): Cell => shownCell(layout!, cell);
  const name = lineName(endsOf(game!.graph, line), t, shown);
  if (kind === 'wrong') return [t(`hint.wrong-${stage}`, { line: name })];
  const step = steps.at(-1);
  if (stage === 'why') {
    return step
      ? [...steps].reverse().map((each) => stepSentence(each, game!.graph.puzzle, t, shown))
      : [t('hint.reveal')];
  }
  return [
    t('hint.where', { place: step && 'island' in step.evidence ? islandName(step.evidence.island, t, shown) : name }),
  ];
}

export function noteOf(hint: ShownHint, view: View): Note {
  const { t } = view;
  const sentences = sentencesOf(hint, view);
  const [main, ...support] = sentences.map((sentence, index) => {
    const technique = hint.steps.at(-1 - index)?.technique;
    return html`${technique && html`<b>${t(`technique.${technique}`)}</b> `}${sentence}`;
  });
  const steps = html`<p>${t('hint.rests-on')}</p>
    <ul>
      ${support.map((step) => html`<li>${step}</li>`)}
    </ul>`;
  return boxedNote(view, sentences[0], [html`<p>${main}</p>`, support.length > 0 ? steps : '']);
}

export function drawHint(position: Position, game: Game, hint: ShownHint): Position {
  const lines = [...position.lines!];
  if (hint.stage === 'why') {
    lines[hint.line] = { ...lines[hint.line], guide: !lines[hint.line]?.count, halo: true };
    for (const { line, max } of hint.steps.flatMap(({ changes }) => changes)) {
      const index = findLine(game.graph, line);
      if (max === 0 && index !== NONE) lines[index] = { ...lines[index], cross: true };
    }
  }
  return highlight(game.graph, { ...position, lines }, spotOf(game, hint), 'hinted');
}

/** Where a hint tells the player to look. */
export function spotOf({ graph }: Game, { kind, line, steps }: ShownHint): Spot {
  const ends = endsOf(graph, line);
  const step = steps.at(-1);
  if (!step) return kind === 'wrong' ? { lines: [ends] } : { islands: endCells(ends) };
  const focus = focusOf(step);
  return step.technique === 'look-ahead' ? { islands: focus.islands, lines: [ends, ...focus.lines] } : focus;
}
