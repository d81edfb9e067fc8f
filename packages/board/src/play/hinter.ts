import { countsIn } from '@hashi-kit/engine/internal/game';
import { type Hint, hinting } from '@hashi-kit/engine/internal/grade';
import type { Session } from './session.ts';
import type { Timers } from './timers.ts';

/** A hint on show. It tells `where` to look, then `why`; asked once more, it makes its move. */
export interface ShownHint extends Hint {
  readonly stage: 'where' | 'why';
}

export class Hinter {
  shown?: ShownHint;
  readonly #timers: Timers;
  readonly #session: Session;

  constructor(timers: Timers, session: Session) {
    this.#timers = timers;
    this.#session = session;
  }

  /** Goes on to the next stage. */
  async advance(): Promise<void> {
    const session = this.#session;
    if (!session.verdict) await session.analysed;
    session.send({ kind: 'settle' });
    const { game } = session;
    const { shown } = this;
    if (!game?.solution || game.result) return;
    if (shown?.stage === 'where') this.shown = { ...shown, stage: 'why' };
    else if (shown) session.send({ kind: 'follow', line: shown.line, count: shown.count });
    else {
      await this.#timers.run('hint', hinting(game.graph, countsIn(game), game.solution), (hint) => {
        if (!hint) return;
        this.shown = { ...hint, stage: 'where' };
        session.send({ kind: 'hint' });
      });
    }
  }

  dismiss(): void {
    this.#timers.cancel('hint');
    this.shown = undefined;
  }
}
