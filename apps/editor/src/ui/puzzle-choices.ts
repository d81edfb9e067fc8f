import type { GenerateOptions } from '@hashi-kit/engine/compose';
import type { Choice } from './choices.ts';

export const STYLE_CHOICES: readonly Choice<NonNullable<GenerateOptions['style']>>[] = [
  { value: 'print', label: 'Print (dense)' },
  { value: 'game', label: 'Game (airy)' },
];

const SIZES = [
  '5x5',
  '6x6',
  '5x5',
  '6x6',
  '7x7',
  '8x10',
  '9x9',
  '9x12',
  '9x13',
  '10x10',
  '10x14',
  '11x11',
  '12x12',
  '12x16',
  '13x13',
  '15x15',
  '15x20',
  '20x20',
  '25x25',
];

/** Common sizes of board, as `9x12`, with the current one among them. Undefined leaves the size to the level. */
export function sizeChoices(current: string | undefined): Choice<string | undefined>[] {
  return [...new Set([undefined, ...SIZES, current])].map((value) => ({
    value,
    label: value?.replace('x', ' × ') ?? 'Usual',
  }));
}
