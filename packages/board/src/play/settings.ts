import type { StandardLevel } from '@hashi-kit/engine/deduce';
import type { MistakeMode } from '@hashi-kit/engine/internal/game';

/** The attributes that decide what is played, each with its default filled in. */
export interface Settings {
  readonly puzzle: string;
  readonly src: string;
  readonly entry: string;
  readonly timezone: string;
  readonly name: string;
  readonly level: StandardLevel;
  readonly mode: MistakeMode;
  readonly stores: boolean;
  readonly hints: boolean;
  readonly clock: boolean;
  readonly controls: boolean;
}
