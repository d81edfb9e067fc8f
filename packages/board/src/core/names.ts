// The names by which the core and the features reach each other. A feature adds its own here.

/** Panels that scroll, under the title `panel.NAME` and a Close button. */
export type PageName = 'archive' | 'help' | 'learn' | 'options' | 'statistics' | 'transfer';

/** Whatever can cover the board. */
export type PanelName =
  PageName | 'menu' | 'pause' | 'loading' | 'error' | 'results' | 'settings' | 'check' | 'trial' | 'give-up';

/** What the element's methods ask of a feature. */
export type CommandName = 'hint' | 'generate';

/** The places where any feature may add content. The core offers those down to `frame`, and features the rest. */
export type OutletName =
  | 'menu'
  | 'status' // In place of the level and the size.
  | 'caption' // In place of the date and the author.
  | 'corner'
  | 'controls'
  | 'trial' // The controls during a trial.
  | 'finished' // In place of Undo, Redo and Restart after the end.
  | 'results'
  | 'results.actions'
  | 'results.next'
  | 'streak'
  | 'offer' // Shown where no note is.
  | 'overlay' // SVG over the board.
  | 'frame' // Beside the frame, for print.
  | 'start'
  | 'series'
  | 'statistics'
  | 'options'
  | 'help'
  | 'help.aids';
