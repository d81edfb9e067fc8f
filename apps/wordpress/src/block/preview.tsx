import { GENERATED_SIZE, reservedHeight, schemeFor } from '@hashi-kit/embed';
import { type Puzzle, readCode, type Report } from '@hashi-kit/engine';
import { Spinner } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { describeSchedule } from '../collections/schedule.ts';
import { runJob } from '../engine.ts';
import { LEVEL_NAMES } from '../recipe.tsx';
import type { Summary } from '../server.ts';
import { __, messageOf, notice, site, sprintf } from '../wordpress.tsx';
import { type BlockProps, coloursOf, fromStored } from './attributes.ts';

const FAULTS = {
  multiple: __('This puzzle has more than one solution, so readers would have to guess.', 'hashi-kit'),
  none: __('This puzzle has no solution, so readers could never finish it.', 'hashi-kit'),
  unknown: __('This puzzle was too hard to check, so it may not have exactly one solution.', 'hashi-kit'),
};

/** The board as readers will get it, under a line that only the author sees. */
export function Preview({
  attributes,
  isSelected,
  collections,
}: BlockProps & { collections?: readonly Summary[] }): ReactNode {
  const { puzzle: code, collection: name, level, mistakes, hints, aids, clock, controls } = attributes;
  const collection = collections?.find((each) => each.name === name);
  if (name && !collection) {
    /* translators: %s: the name of a collection of puzzles. */
    const missing = sprintf(
      __('There is no Hashi collection named “%s”. Readers see nothing here.', 'hashi-kit'),
      name,
    );
    return collections ? notice('error', missing) : <Spinner />;
  }
  const read = code ? readCode(code) : undefined;
  const sizes = read?.ok ? [read.value] : collection?.sizes.length ? collection.sizes : [GENERATED_SIZE];
  const colours = coloursOf(attributes);
  const board = (
    <hashi-board
      key={code ?? name}
      {...{ puzzle: code, level, mistakes, hints, aids, clock, controls }}
      // The editor's frame has a blob: address, against which a path means nothing.
      src={collection && new URL(collection.src, location.href).href}
      heading={fromStored(attributes.heading)}
      author={fromStored(attributes.author)}
      theme={attributes.theme ?? schemeFor(colours)}
      lang={site.language}
      timezone={site.timezone}
      orientation="fixed"
      // Trying the puzzle here must not leave it solved for its author on the site.
      storage="none"
      style={{
        ...Object.fromEntries(Object.entries(colours).map(([part, colour]) => [`--hashi-${part}`, colour])),
        height: attributes.height ?? reservedHeight(sizes, controls),
        // The first click selects the block.
        pointerEvents: isSelected ? undefined : 'none',
      }}
    />
  );
  return (
    <>
      {read?.ok && <VerdictLine key={`verdict ${code}`} puzzle={read.value} />}
      {collection && statusLine(`${collection.title} · ${describeSchedule(collection)}`)}
      {board}
    </>
  );
}

/** Its key is its puzzle, so it grades only once. */
function VerdictLine({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const [report, setReport] = useState<Pick<Report, 'verdict' | 'level'>>();
  const [error, setError] = useState('');
  useEffect(() => {
    const job = new AbortController();
    runJob('grade', puzzle, job.signal).then(setReport, (cause) => setError(messageOf(cause)));
    return () => job.abort();
  }, []);

  if (error) return notice('error', error);
  if (!report) return statusLine(__('Checking…', 'hashi-kit'));
  if (report.verdict !== 'unique') return notice('warning', FAULTS[report.verdict]);
  const facts = [
    __('One solution', 'hashi-kit'),
    report.level && report.level !== 'ungraded' && LEVEL_NAMES[report.level],
    `${puzzle.width} × ${puzzle.height}`,
  ];
  return statusLine(`✓ ${facts.filter(Boolean).join(' · ')}`);
}

function statusLine(text: string): ReactNode {
  return (
    <div className="hashi-kit-status" role="status">
      {text}
    </div>
  );
}
