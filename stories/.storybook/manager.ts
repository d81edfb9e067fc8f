import { addons } from 'storybook/manager-api';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  layout: { panelPosition: 'right', rightPanelWidth: 440 },
  // The editor has no controls, and needs the room.
  layoutCustomisations: { showPanel: ({ storyId }, isShown) => isShown && !storyId?.startsWith('editor-') },
});
