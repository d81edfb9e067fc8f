import { countsIn } from '@hashi-kit/engine/internal/game';
import { hinting } from '@hashi-kit/engine/internal/grade';
import { endCells, endsOf } from '@hashi-kit/engine/internal/rules';
import type { FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { drawHint, noteOf, type ShownHint, spotOf } from './explain.ts';

/** A hint on a dense board zooms in until cells are this wide, in CSS pixels. */
const HINT_CELL = 30;

const LABELS = { none: 'action.hint', where: 'action.why', why: 'action.follow' } as const;

export const hints: FeatureDefinition = {
  create(board) {
    const { session, timers } = board;
    let shown: ShownHint | undefined;
    let drawn: ShownHint | undefined;

    /** Goes on to the next stage. */
    async function advance(): Promise<void> {
      if (board.panel || !board.mayHint) return;
      if (!session.verdict) await session.analysed;
      session.send({ kind: 'settle' });
      const { game } = session;
      if (!game?.solution || game.result) return;
      if (shown?.stage === 'where') shown = { ...shown, stage: 'why' };
      else if (shown) session.send({ kind: 'follow', line: shown.line, count: shown.count });
      else {
        await timers.run('hint', hinting(game.graph, countsIn(game), game.solution), (hint) => {
          shown = hint && { ...hint, stage: 'where' };
          if (hint) session.send({ kind: 'hint' });
        });
      }
    }

    function dismiss(): void {
      timers.cancel('hint');
      shown = undefined;
    }

    /** Waits for the row and column numbers, which move the board a little. */
    async function bringIntoView(hint: ShownHint, { game, cell, isDense }: View): Promise<void> {
      await board.drawn();
      const { surface } = board;
      if (!game || !surface || hint !== shown) return;
      if (isDense && surface.zoom === 1) surface.zoomBy(HINT_CELL / cell);
      // Where not all of them fit, the last one wins.
      const ends = endCells(endsOf(game.graph, hint.line));
      for (const island of [...ends, ...(spotOf(game, hint).islands?.slice(0, 1) ?? [])]) surface.reveal(island);
    }

    const ask = (): Promise<void> => board.run('hint');
    return {
      commands: { hint: advance },
      keys: { h: ask },
      onReset: dismiss,
      onDismiss: dismiss,
      onTurn: (events) => events.some(({ kind }) => kind === 'change') && dismiss(),
      hostUpdate: () => board.settings.hints || dismiss(),
      // A hint speaks of rows and columns.
      needsLabels: () => !!shown,
      decorate: (position, { game }) => (shown ? drawHint(position, game!, shown) : position),
      note(view) {
        if (shown && shown !== drawn) void bringIntoView(shown, view);
        drawn = shown;
        return shown && noteOf(shown, view);
      },
      slots: {
        controls: ({ game, settings, t }) =>
          settings.hints &&
          button(t(LABELS[shown?.stage ?? 'none']), ask, {
            icon: 'hint',
            look: shown && 'lit',
            disabled: !game!.solution,
          }),
      },
    };
  },
};
