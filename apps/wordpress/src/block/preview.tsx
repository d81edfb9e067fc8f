import { GENERATED_SIZE, reservedHeight, schemeFor } from '@hashi-kit/embed';
import { readCode } from '@hashi-kit/engine';
import { Spinner } from '@wordpress/components';
import type { ReactNode } from 'react';
import type { Summary } from '../server.ts';
import { statusLine, VerdictLine } from '../verdict.tsx';
import { __, notice, site, sprintf } from '../wordpress.tsx';
import { describeSchedule } from '../words.ts';
import { type BlockProps, coloursOf, fromStored } from './attributes.ts';

/** The board as readers will get it, under a line that only the author sees. */
export function Preview({
  attributes,
  isSelected,
  collections,
}: BlockProps & { collections?: readonly Summary[] }): ReactNode {
  const { puzzle: code, collection: name, level, mistakes, hints, aids, clock, controls, tapping } = attributes;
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
      {...{ puzzle: code, level, mistakes, hints, aids, clock, controls, tapping }}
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
    >
      {attributes.resultsText && (
        <span slot="results" hidden>
          {fromStored(attributes.resultsText)}
        </span>
      )}
    </hashi-board>
  );
  return (
    <>
      {read?.ok && <VerdictLine key={`verdict ${code}`} puzzle={read.value} />}
      {collection && statusLine(`${collection.title} · ${describeSchedule(collection)}`)}
      {board}
    </>
  );
}
