import { register } from '../register.ts';
import { defineSurface } from '../surface/surface.ts';
import { HashiBoard } from './board.ts';
import { Controls } from './controls.ts';
import { PanelHost } from './panel.ts';
import { Playfield } from './playfield.ts';
import { StatusLine } from './status-line.ts';

/** Registers `<hashi-board>` and the elements that it is made of. It does nothing a second time, or without a DOM. */
export function defineBoard(): void {
  defineSurface();
  register('hashi-playfield', Playfield);
  register('hashi-status-line', StatusLine);
  register('hashi-controls', Controls);
  register('hashi-panel', PanelHost);
  register('hashi-board', HashiBoard);
}
