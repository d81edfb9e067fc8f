import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Panel } from '../play/snapshot.ts';
import { ARCHIVE_PAGE, archivePanel } from './panels/archive.ts';
import { helpPanel } from './panels/help.ts';
import { menuPanel, pausePanel } from './panels/menu.ts';
import { resultsPanel } from './panels/results.ts';
import { settingsPanel } from './panels/settings.ts';
import { statisticsPanel } from './panels/statistics.ts';
import { errorPanel, loadingPanel } from './panels/waiting.ts';
import { BoardPart, type View } from './view.ts';

/** The panel that covers the board. It is not modal: the rest of the page stays in reach. */
export class PanelHost extends BoardPart {
  #panel?: Panel;
  #copied?: boolean;
  #archiveLength = ARCHIVE_PAGE;

  protected draw(view: View): unknown {
    const { panel } = view;
    if (panel !== this.#panel) [this.#panel, this.#copied, this.#archiveLength] = [panel, undefined, ARCHIVE_PAGE];
    if (!panel) return nothing;
    const contents = {
      settings: settingsPanel,
      menu: menuPanel,
      pause: pausePanel,
      help: helpPanel,
      statistics: statisticsPanel,
      loading: loadingPanel,
      error: errorPanel,
      archive: (): TemplateResult => archivePanel(view, this.#archiveLength, () => this.#showMore()),
      results: (): TemplateResult => resultsPanel(view, this.#copied, (text) => this.#copy(text)),
    }[panel](view);
    // Keyed, so that each panel starts at its top and a screen reader hears it open.
    return keyed(
      panel,
      html`<div class="panel ${panel}" part="panel" role="dialog" aria-labelledby="title" tabindex="-1">
        <div class="sheet">${contents}</div>
      </div>`,
    );
  }

  #showMore(): void {
    this.#archiveLength += ARCHIVE_PAGE;
    this.requestUpdate();
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = true;
      this.view.say(this.view.t('results.copied'));
    } catch {
      // A sandboxed frame or a plain http page has no clipboard, so the text is offered for copying by hand.
      this.#copied = false;
    }
    this.requestUpdate();
    await this.updateComplete;
    const field = this.querySelector('textarea');
    field?.focus();
    field?.select();
  }
}
