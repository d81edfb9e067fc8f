import type { StandardLevel } from '@hashi-kit/engine';
import type { ReactNode } from 'react';
import { __, Fragment, h, useState, wp } from './wordpress.ts';

export const LEVEL_NAMES: Readonly<Record<StandardLevel, string>> = {
  easy: __('Easy', 'hashi-kit'),
  normal: __('Normal', 'hashi-kit'),
  hard: __('Hard', 'hashi-kit'),
  crazy: __('Crazy', 'hashi-kit'),
  fiendish: __('Fiendish', 'hashi-kit'),
};

export const LEVEL_OPTIONS = Object.entries(LEVEL_NAMES).map(([value, label]) => ({ value, label }));

const SIZE_OPTIONS = [7, 9, 11, 13, 15, 20].map((side) => ({ value: String(side), label: `${side} × ${side}` }));

/** What kind of puzzle to generate, and the fields in which the user chooses it. */
export function useRecipe(): [recipe: { level: StandardLevel; width: number }, fields: ReactNode] {
  const [level, setLevel] = useState<StandardLevel>('normal');
  const [side, setSide] = useState('9');
  const { SelectControl } = wp.components;
  const fields = h(
    Fragment,
    null,
    h(SelectControl, { label: __('Level', 'hashi-kit'), value: level, options: LEVEL_OPTIONS, onChange: setLevel }),
    h(SelectControl, { label: __('Size', 'hashi-kit'), value: side, options: SIZE_OPTIONS, onChange: setSide }),
  );
  return [{ level, width: Number(side) }, fields];
}
