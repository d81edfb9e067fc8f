import { type Entry, type Reading, writeCode } from '@hashi-kit/engine';
import { Button, FormFileUpload, Placeholder, SelectControl, TextareaControl } from '@wordpress/components';
import { type ChangeEvent, type ReactElement, type ReactNode, useState } from 'react';
import { describeProblem, generatePuzzles, readInput } from '../engine.ts';
import type { Summary } from '../server.ts';
import { __, notice, sprintf, useAttempt } from '../wordpress.tsx';
import { type Attributes, toStored } from './attributes.ts';
import { useRecipe } from './recipe.tsx';

interface ChooserProps {
  readonly icon: ReactElement;
  readonly collections?: readonly Summary[];
  readonly choose: (choice: Attributes) => void;
  /** Goes back to the board, if the block has one already. */
  readonly cancel?: () => void;
}

/** Asks what the block should show: a new puzzle, the author's own, a collection, or puzzles without end. */
export function Chooser({ icon, collections = [], choose, cancel }: ChooserProps): ReactNode {
  const [recipe, recipeFields] = useRecipe();
  const [text, setText] = useState('');
  const [reading, setReading] = useState<Reading>();
  const { attempt, isBusy, error } = useAttempt();

  const generate = (): void =>
    attempt(async () => {
      const [puzzle] = await generatePuzzles([recipe]);
      choose({ puzzle: writeCode(puzzle) });
    });
  const chooseEntry = ({ puzzle, name, author }: Entry): void =>
    choose({
      puzzle: writeCode(puzzle),
      ...(name && { heading: toStored(name) }),
      ...(author && { author: toStored(author) }),
    });
  const read = (input: string | File): void =>
    attempt(async () => {
      setReading(undefined);
      const found = await readInput(input);
      // With several puzzles, or with anything to be told, the author has the last word.
      if (found.entries.length + found.problems.length + found.notes.length > 1) setReading(found);
      else chooseEntry(found.entries[0]);
    });
  const readFile = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) read(target.files[0]);
    target.value = '';
  };

  const row = (...children: ReactNode[]): ReactNode => <div className="hashi-kit-row">{children}</div>;
  const button = (
    variant: 'secondary' | 'tertiary' | 'link',
    label: string,
    onClick: () => void,
    disabled = false,
  ): ReactNode => (
    <Button variant={variant} onClick={onClick} disabled={isBusy || disabled}>
      {label}
    </Button>
  );

  return (
    <Placeholder icon={icon} label={__('Hashi puzzle', 'hashi-kit')} className="hashi-kit-chooser" isColumnLayout>
      {row(
        recipeFields,
        <Button variant="primary" onClick={generate} disabled={isBusy} isBusy={isBusy}>
          {__('Generate', 'hashi-kit')}
        </Button>,
      )}
      <hr />
      <TextareaControl
        label={__('Or paste your own', 'hashi-kit')}
        help={__(
          'A puzzle code, rows of digits and dots, a puzz.link address or cells from a spreadsheet.',
          'hashi-kit',
        )}
        placeholder={'3..2\n....\n2.1.'}
        rows={3}
        value={text}
        onChange={setText}
      />
      {row(
        button('secondary', __('Use this puzzle', 'hashi-kit'), () => read(text), !text.trim()),
        <FormFileUpload disabled={isBusy} onChange={readFile} className="is-tertiary">
          {__('Open a file', 'hashi-kit')}
        </FormFileUpload>,
      )}
      {error && notice('error', error)}
      {reading && <EntryPicker reading={reading} pick={chooseEntry} />}
      <hr />
      {collections.length > 0 && (
        <SelectControl
          label={__('Or show a collection', 'hashi-kit')}
          value=""
          options={[
            { value: '', label: __('Choose…', 'hashi-kit') },
            ...collections.map(({ name, title }) => ({ value: name, label: title })),
          ]}
          onChange={(collection: string) => choose({ collection })}
        />
      )}
      {row(
        button('link', __('Or give readers a new puzzle at every game', 'hashi-kit'), () => choose({ endless: true })),
        cancel && button('tertiary', __('Cancel', 'hashi-kit'), cancel),
      )}
    </Placeholder>
  );
}

function EntryPicker({ reading, pick }: { reading: Reading; pick: (entry: Entry) => void }): ReactNode {
  const [index, setIndex] = useState('0');
  const { entries, problems, notes } = reading;
  const options = entries.map(({ name, date, puzzle }, at) => ({
    value: String(at),
    label: [`${at + 1}.`, date, name, `(${puzzle.width} × ${puzzle.height})`].filter(Boolean).join(' '),
  }));
  /* translators: %s: what is wrong with the first puzzle that could not be read. */
  const unread = __('Not everything could be read. %s', 'hashi-kit');
  return (
    <>
      {problems.length > 0 && notice('warning', sprintf(unread, describeProblem(problems[0])))}
      {notes.length > 0 && notice('info', notes.slice(0, 3).join(' '))}
      <div className="hashi-kit-row">
        <SelectControl label={__('Puzzle', 'hashi-kit')} value={index} options={options} onChange={setIndex} />
        <Button variant="primary" onClick={() => pick(entries[Number(index)])}>
          {__('Insert', 'hashi-kit')}
        </Button>
      </div>
    </>
  );
}
