import { html } from 'lit';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { linkOf, resultText } from './text.ts';

/** Passes a result on, from the results panel: by the device's share sheet if it has one, and otherwise by copying. */
export const share: FeatureDefinition = {
  create(board): Feature {
    const { host } = board;
    /** Missing until the result is copied, and false if the browser refused. */
    let copied: boolean | undefined;
    let canShare = 'share' in navigator;
    const wholeText = (view: View): string => `${resultText(view)}\n${linkOf(view) ?? ''}`.trim();

    async function passOn(view: View): Promise<void> {
      const text = wholeText(view);
      if (canShare) {
        try {
          await navigator.share({ text: resultText(view), url: linkOf(view) });
        } catch (error) {
          // The reader closed the sheet, or it is open already. Any other refusal is a frame's, and is for good.
          if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
          canShare = false;
        }
      }
      if (!canShare) await copy(view, text);
      board.dispatch(['hashi-share', { ...board.detail, text, method: canShare ? 'share' : 'copy' }]);
    }

    async function copy(view: View, text: string): Promise<void> {
      try {
        await navigator.clipboard.writeText(text);
        copied = true;
        view.say(view.t('results.copied'));
      } catch {
        // A sandboxed frame or a plain http page has no clipboard, so the text is offered for copying by hand.
        copied = false;
        host.requestUpdate();
        await board.drawn();
        const field = host.renderRoot.querySelector('textarea');
        field?.focus();
        field?.select();
      }
    }

    return {
      onPanel: () => (copied = undefined),
      outlets: {
        'results.actions': (view) =>
          button(view.t(canShare ? 'action.share' : copied ? 'results.copied' : 'action.copy'), () => passOn(view)),
        results: (view) =>
          copied === false &&
          html`<textarea readonly rows="4" aria-label=${view.t('action.copy')} .value=${wholeText(view)}></textarea>`,
      },
    };
  },
};
