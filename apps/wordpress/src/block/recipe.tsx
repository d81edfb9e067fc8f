import { LEVELS, type StandardLevel } from '@hashi-kit/engine';
import { SelectControl } from '@wordpress/components';
import { type ReactNode, useState } from 'react';
import { __ } from '../wordpress.tsx';
import { LEVEL_NAMES } from '../words.ts';

export const LEVEL_OPTIONS = LEVELS.standard.map((value) => ({ value, label: LEVEL_NAMES[value] }));

const SIZE_OPTIONS = [7, 9, 11, 13, 15, 20].map((side) => ({ value: String(side), label: `${side} × ${side}` }));

/** What kind of puzzle to generate, and the fields in which the user chooses it. */
export function useRecipe(): [recipe: { level: StandardLevel; width: number }, fields: ReactNode] {
  const [level, setLevel] = useState<StandardLevel>('normal');
  const [side, setSide] = useState('9');
  const fields = (
    <>
      <SelectControl label={__('Level', 'hashi-kit')} value={level} options={LEVEL_OPTIONS} onChange={setLevel} />
      <SelectControl label={__('Size', 'hashi-kit')} value={side} options={SIZE_OPTIONS} onChange={setSide} />
    </>
  );
  return [{ level, width: Number(side) }, fields];
}
