import type { ReactNode } from 'react';
import { listCollections, type Summary } from '../server.ts';
import { __, h, messageOf, notice, useEffect, useState, wp } from '../wordpress.ts';
import type { Attributes, BlockProps } from './attributes.ts';
import { Chooser } from './chooser.ts';
import { Preview } from './preview.ts';
import { Sidebar } from './sidebar.ts';

const ICON = h(
  'svg',
  { viewBox: '0 0 24 24', width: 24, height: 24, 'aria-hidden': true },
  h('path', {
    d: 'M9.5 6a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0m12 0a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0m0 12a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M9.5 4.5h5m-5 3h5m3.5 2v5',
    style: { fill: 'none', stroke: 'currentColor', strokeWidth: 1.5 },
  }),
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
  const replace = h(wp.components.ToolbarButton, { onClick: () => setReplacing(true) }, __('Replace', 'hashi-kit'));

  return h(
    'div',
    blockProps,
    isChosen && h(Sidebar, props),
    !isChoosing && h(wp.blockEditor.BlockControls, { group: 'other' }, replace),
    error && notice('error', error),
    isChoosing ? h(Chooser, { icon: ICON, collections, choose, cancel }) : h(Preview, { ...props, collections }),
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
