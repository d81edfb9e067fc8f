import { seededRandom } from '@hashi-kit/engine/internal/compose';

export interface Dice {
  readonly between: (least: number, most: number) => number;
  readonly chance: (share: number) => boolean;
  readonly pick: <T>(choices: ArrayLike<T>) => T;
}

export function diceOf(seed: string | number): Dice {
  const random = seededRandom(seed);
  return {
    between: (least, most) => least + ((most - least) * random(2 ** 30)) / 2 ** 30,
    chance: (share) => random(1000) < 1000 * share,
    pick: (choices) => choices[random(choices.length)],
  };
}
