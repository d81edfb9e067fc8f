// The names by which the core and the features reach each other. A feature adds its own here.

/** Panels that scroll, under the title `panel.NAME` and a Close button. */
export type PageName = 'archive' | 'help' | 'learn' | 'options' | 'statistics';

/** Whatever can cover the board. */
export type PanelName = PageName | 'menu' | 'pause' | 'loading' | 'error' | 'results' | 'settings' | 'check' | 'trial';

/** What the element's methods ask of a feature. */
export type CommandName = 'hint' | 'generate';

/** The places where any feature may add content. The core offers those down to `frame`, and features the rest. */
export type OutletName =
  | ('menu' | 'status' | 'caption' | 'corner' | 'controls' | 'results' | 'results.actions' | 'streak')
  | 'trial' // The controls during a trial.
  | 'offer' // Shown where no note is.
  | 'overlay' // SVG over the board.
  | 'frame' // Beside the frame, for print.
  | ('start' | 'series' | 'options' | 'help' | 'help.aids');
