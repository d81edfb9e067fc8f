import type { Entry, Reading, Verdict } from '@hashi-kit/engine';
import { ENCODINGS } from '@hashi-kit/engine/internal/import';
import { Button, SelectControl, Spinner, TextControl } from '@wordpress/components';
import { type ChangeEvent, type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { describeProblem, generatePuzzles, readInput, runJob } from '../engine.ts';
import { useRecipe } from '../recipe.tsx';
import { __, notice, useAttempt } from '../wordpress.tsx';
import { cutShort } from './warnings.ts';

/** A year's worth. */
const MOST_GENERATED = 366;

/** Puzzles that are ready to be saved. `verdicts` go by `entries`. */
export interface NewPuzzles {
  readonly title?: string;
  readonly entries: readonly Entry[];
  readonly verdicts: readonly Verdict[];
}

interface SourceProps {
  /** The collection's puzzles so far, which generated ones must not repeat. */
  readonly earlier: readonly Entry[];
  readonly onChange: (puzzles?: NewPuzzles) => void;
}

/** The two ways to get puzzles: from a file, or by generating them. */
export function Source({ earlier, onChange }: SourceProps): ReactNode {
  const [reading, setReading] = useState<Reading>();
  const [chosen, setChosen] = useState<{ file: File; encoding?: string }>();
  const [recipe, recipeFields] = useRecipe();
  const [count, setCount] = useState('30');
  const { attempt, isBusy, error } = useAttempt();
  // Puzzles that were generated with other choices than those on show must not be saved.
  const choices = JSON.stringify([recipe, count]);
  const [generatedWith, setGeneratedWith] = useState<string>();
  useEffect(() => {
    if (!generatedWith || generatedWith === choices) return;
    setGeneratedWith(undefined);
    onChange(undefined);
  }, [choices, generatedWith]);

  const start = (work: () => Promise<void>): void => {
    setReading(undefined);
    setGeneratedWith(undefined);
    onChange(undefined);
    attempt(work);
  };

  const open = (file?: File, encoding?: string): void => {
    if (!file) return;
    setChosen({ file, encoding });
    start(async () => {
      const found = await readInput(file, encoding);
      setReading(found);
      // Saving only the good entries would leave days without a puzzle, and shift the dates of the rest.
      if (found.problems.length > 0) return;
      const puzzles = found.entries.map(({ puzzle }) => puzzle);
      onChange({ ...found, verdicts: await runJob('verdicts', puzzles) });
    });
  };
  const generate = (): void =>
    start(async () => {
      setChosen(undefined);
      const known = earlier.map(({ puzzle }) => puzzle);
      const puzzles = await generatePuzzles(recipe, Number(count), known);
      onChange({ entries: puzzles.map((puzzle) => ({ puzzle })), verdicts: puzzles.map(() => 'unique') });
      setGeneratedWith(choices);
    });
  const isCount = /^[1-9]\d*$/.test(count) && Number(count) <= MOST_GENERATED;

  return (
    <>
      <label htmlFor="hashi-kit-file" className="hashi-kit-label">
        {__('File of puzzles', 'hashi-kit')}
      </label>
      <input
        id="hashi-kit-file"
        type="file"
        disabled={isBusy}
        onChange={({ target }: ChangeEvent<HTMLInputElement>) => open(target.files?.[0])}
        onClick={({ currentTarget }: MouseEvent<HTMLInputElement>) => (currentTarget.value = '')}
      />
      <p className="description">
        {__('A file from Hashi Kit, a spreadsheet, or a list of codes or links.', 'hashi-kit')}
      </p>
      <div className="hashi-kit-label">{__('Or new puzzles', 'hashi-kit')}</div>
      <div className="hashi-kit-row">
        {recipeFields}
        <TextControl
          label={__('How many', 'hashi-kit')}
          type="number"
          min={1}
          max={MOST_GENERATED}
          value={count}
          onChange={setCount}
        />
        <Button variant="secondary" disabled={isBusy || !isCount} onClick={generate}>
          {__('Generate', 'hashi-kit')}
        </Button>
        {isBusy && <Spinner />}
      </div>
      {error && notice('error', error)}
      {reading?.problems[0] &&
        notice(
          'error',
          <>
            {__('Correct these puzzles, then choose the file again.', 'hashi-kit')}
            <ul>
              {cutShort(reading.problems.map(describeProblem)).map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </>,
        )}
      {reading?.notes[0] && notice('info', cutShort(reading.notes).join(' '))}
      {(reading?.notes[0] ?? chosen?.encoding) && (
        <SelectControl
          label={__('Encoding', 'hashi-kit')}
          value={chosen?.encoding ?? ''}
          disabled={isBusy}
          options={[
            { value: '', label: __('Automatic', 'hashi-kit') },
            ...ENCODINGS.map(({ label, name }) => ({ value: label, label: name })),
          ]}
          onChange={(encoding: string) => open(chosen?.file, encoding || undefined)}
        />
      )}
    </>
  );
}
