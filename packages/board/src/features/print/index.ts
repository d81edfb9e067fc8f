import { nothing } from 'lit';
import type { Feature, FeatureDefinition } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { printAlone } from './print-alone.ts';
import { printout, styles } from './printout.ts';

/** On paper, a plain picture of the puzzle stands in for the game. The menu's Print leaves out the rest of the page. */
export const print: FeatureDefinition = {
  styles,
  create(board): Feature {
    const { host } = board;
    let isPrinting = false;
    let listening: AbortController | undefined;

    /** The browser lays out its pages as soon as the event is over, so the picture cannot wait for the next update. */
    function drawPrintout(): void {
      isPrinting = true;
      host.requestUpdate();
      (host as unknown as { performUpdate(): void }).performUpdate();
    }

    return {
      hostConnected() {
        const { signal } = (listening = new AbortController());
        const view = host.ownerDocument.defaultView;
        view?.addEventListener('beforeprint', drawPrintout, { signal });
        // Some ways of printing, and the preview in a browser's tools, fire no `beforeprint`.
        view?.matchMedia('print').addEventListener('change', drawPrintout, { signal });
      },
      hostDisconnected: () => listening?.abort(),
      // Android fires `afterprint` before it has drawn the pages, so the picture is kept until the game goes on.
      onTurn: () => (isPrinting = false),
      outlets: {
        frame: (view) => (isPrinting || matchMedia('print').matches ? printout(view) : nothing),
        menu: (view) => {
          const press = (): void => {
            board.dispatch(['hashi-print', board.detail]);
            printAlone(host.ownerDocument, printout(view), listening!.signal);
          };
          return view.game && button(view.t('action.print'), press, { icon: 'print' });
        },
      },
    };
  },
};
