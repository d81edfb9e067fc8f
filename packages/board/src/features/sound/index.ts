import { countIn, type Game, type GameEvent } from '@hashi-kit/engine/internal/game';
import { Preference } from '../../core/preference.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';

/** Each tune is a run of notes, in semitones from middle C. */
const TUNES = {
  bridges: [[0], [7], [12]],
  refusal: [-12],
  mistake: [-3, -8],
  won: [7, 12, 16, 19, 24],
  lost: [0, -3, -7, -12],
};
const MIDDLE_C_HZ = 261.6;
const BEAT_S = 0.09;
const RING_S = 0.3;

export const sound: FeatureDefinition = {
  create(board): Feature {
    const synthesiser = new Synthesiser();
    const wanted = new Preference(board, 'sound');
    const toggle = ({ t }: View): unknown => wanted.drawSwitch(t('action.sound'), 'sound');
    return {
      hostDisconnected: () => synthesiser.close(),
      onTurn: (events) => board.host.isConnected && wanted.isOn && synthesiser.play(events, board.session.game!),
      outlets: { menu: toggle, options: toggle },
    };
  },
};

/** Synthesises the game's sounds. The audio context is made at the first one, which follows a gesture of the player's. */
class Synthesiser {
  #context?: AudioContext;

  play(events: readonly GameEvent[], { result }: Game): void {
    // Later events matter more: a move, then the mistake that it was, then the end.
    const tune = events
      .map((each) => {
        if (each.kind === 'change') return each.cause === 'mistake' ? undefined : TUNES.bridges[countIn(each.held)];
        if (each.kind === 'end') return TUNES[result!];
        return each.kind === 'refusal' || each.kind === 'mistake' ? TUNES[each.kind] : undefined;
      })
      .findLast(Boolean);
    if (!tune || !window.AudioContext) return;
    const context = (this.#context ??= new AudioContext());
    // iOS suspends the context for a call or a locked screen, and leaves it so.
    if (context.state !== 'running') context.resume().catch(() => this.close());
    tune.forEach((note, beat) => {
      const start = context.currentTime + beat * BEAT_S;
      const tone = new OscillatorNode(context, { type: 'triangle', frequency: MIDDLE_C_HZ * 2 ** (note / 12) });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.18, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + RING_S);
    });
  }

  close(): void {
    if (this.#context?.state !== 'closed') void this.#context?.close();
    this.#context = undefined;
  }
}
