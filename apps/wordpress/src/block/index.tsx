import { ToolbarButton } from '@wordpress/components';
import { type ReactNode, useEffect, useState } from 'react';
import { listCollections, type Summary } from '../server.ts';
import { __, messageOf, notice, wp } from '../wordpress.tsx';
import type { Attributes, BlockProps } from './attributes.ts';
import { Chooser } from './chooser.tsx';
import { watchForFaults } from './faults.ts';
import { Preview } from './preview.tsx';
import { Sidebar } from './sidebar.tsx';

const ICON = (
  <svg viewBox="0 0 24 24" width={24} height={24} aria-hidden>
    <path
      d="M9.5 6a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0m12 0a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0m0 12a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M9.5 4.5h5m-5 3h5m3.5 2v5"
      style={{ fill: 'none', stroke: 'currentColor', strokeWidth: 1.5 }}
    />
  </svg>
);

function Edit(props: BlockProps): ReactNode {
  const { puzzle, collection, endless } = props.attributes;
  const [isReplacing, setReplacing] = useState(false);
  const [collections, setCollections] = useState<readonly Summary[]>();
  const [error, setError] = useState('');
  const blockProps = wp.blockEditor.useBlockProps();
  const isChosen = Boolean(puzzle ?? collection ?? endless);
  const isChoosing = !isChosen || isReplacing;
  const needsCollections = isChoosing || Boolean(collection);

  useEffect(() => {
    if (needsCollections) listCollections().then(setCollections, (cause) => setError(messageOf(cause)));
  }, [needsCollections]);

  const choose = (choice: Attributes): void => {
    props.setAttributes({ puzzle: undefined, collection: undefined, endless: undefined, ...choice });
    setReplacing(false);
  };
  const cancel = isChosen ? () => setReplacing(false) : undefined;
  const replace = <ToolbarButton onClick={() => setReplacing(true)}>{__('Replace', 'hashi-kit')}</ToolbarButton>;

  return (
    <div {...blockProps}>
      {isChosen && <Sidebar {...props} />}
      {!isChoosing && <wp.blockEditor.BlockControls group="other">{replace}</wp.blockEditor.BlockControls>}
      {error && notice('error', error)}
      {isChoosing ? (
        <Chooser icon={ICON} collections={collections} choose={choose} cancel={cancel} />
      ) : (
        <Preview {...props} collections={collections} />
      )}
    </div>
  );
}

wp.blocks.registerBlockType('hashi-kit/board', {
  title: __('Hashi puzzle', 'hashi-kit'),
  description: __('A game of Hashi (Bridges) that readers play in the post.', 'hashi-kit'),
  icon: ICON,
  edit: Edit,
  // The server renders the board from the attributes.
  save: () => null,
});
watchForFaults();
