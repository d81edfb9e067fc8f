import { canRedo, canRestart, canUndo } from '@hashi-kit/engine/internal/game';
import type { TemplateResult } from 'lit';
import { ZOOM_STEP } from '../surface/zoom.ts';
import { button } from './button.ts';
import { BoardPart, type View } from './view.ts';

const MOVES = [
  ['undo', canUndo],
  ['redo', canRedo],
  ['restart', canRestart],
] as const;

const HINT_LABELS = { none: 'action.hint', where: 'action.why', why: 'action.follow' } as const;

/** The buttons under the board, or beside it. */
export class Controls extends BoardPart {
  protected draw({ game, hint, settings, isDense, send, zoomBy, t }: View): (TemplateResult | false)[] {
    if (!game) return [];
    const zooms = [
      isDense && button(t('action.zoom-out'), () => zoomBy(1 / ZOOM_STEP), { icon: 'zoom-out', look: 'bare' }),
      isDense && button(t('action.zoom-in'), () => zoomBy(ZOOM_STEP), { icon: 'zoom-in', look: 'bare' }),
    ];
    const results = (): TemplateResult =>
      button(t('panel.results'), () => send({ kind: 'open', panel: 'results' }), { icon: 'chart' });
    const askHint = (): TemplateResult =>
      button(t(HINT_LABELS[hint?.stage ?? 'none']), () => send({ kind: 'hint' }), {
        icon: 'hint',
        look: hint && 'lit',
        disabled: !game.solution,
      });
    const moves = MOVES.map(([kind, isPossible]) =>
      button(t(`action.${kind}`), () => send({ kind: 'move', action: { kind } }), {
        icon: kind,
        disabled: !isPossible(game),
      }),
    );
    return [...moves, game.result ? results() : settings.hints && askHint(), ...zooms].filter(Boolean);
  }
}
