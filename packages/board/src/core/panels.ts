import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PageName, PanelName } from './names.ts';
import { resultsPanel } from './results.ts';
import { BoardPart, type Feature, type Note, renderOutlet, type View } from './view.ts';
import { button } from './widgets.ts';

const PANELS: Feature['panels'] = {
  menu: (view) => {
    const { board, game, t } = view;
    return html`
      <h2 id="title" class="unseen">${t('status.menu')}</h2>
      <div class="list tiles">
        ${game && !game.result ? button(t('action.pause'), () => board.show('pause'), { icon: 'pause' }) : nothing}
        ${renderOutlet(view, 'menu')}
      </div>
      ${leaveButton(view)}
    `;
  },
  pause: (view) => [html`<h2 id="title">${view.t('panel.pause')}</h2>`, leaveButton(view)],
  loading: ({ t }) => html`<h2 id="title" class="muted slow">${t('panel.loading')}</h2>`,
  // The reader gets a sentence in their language. The cause, for whoever runs the site, is in English.
  error: ({ board, t }) => {
    const { code, message } = board.state.problem!;
    // A server can mend a file, but not a wrong attribute.
    const mayPass = !board.settings.puzzle && !['nothing-due', 'bad-timezone', 'no-such-entry'].includes(code);
    const isEarly = code === 'nothing-due';
    return html`
      <h2 id="title" class="sentence">
        ${t(isEarly ? 'error.nothing-due' : mayPass ? 'error.load-failed' : 'error.puzzle')}
      </h2>
      ${isEarly ? nothing : html`<p class="muted" lang="en">${message}</p>`}
      <div class="actions">${mayPass ? button(t('action.retry'), () => board.load()) : nothing}</div>
    `;
  },
  results: resultsPanel,
};

/** The panel that covers the board. It is not modal: the rest of the page stays in reach. */
export class PanelHost extends BoardPart {
  protected draw(view: View): unknown {
    const { board, features, panel, t } = view;
    if (!panel) return nothing;
    const page = features.map(({ pages }) => pages?.[panel as PageName]).find(Boolean);
    const plain = [...features.map(({ panels }) => panels), PANELS];
    const contents = page ?? plain.map((panels) => panels?.[panel as Exclude<PanelName, PageName>]).find(Boolean)!;
    const header =
      page &&
      html`<div class="header">
        <h2 id="title">${t(`panel.${panel as PageName}`)}</h2>
        ${closeButton(view, () => board.show())}
      </div>`;
    // Keyed, so that each panel starts at its top and a screen reader hears it open.
    return keyed(
      panel,
      html`<div class="panel ${panel}" part="panel" role="dialog" aria-labelledby="title" tabindex="-1">
        <div class="sheet ${page && 'page'}">${header}${contents(view)}</div>
      </div>`,
    );
  }
}

function leaveButton({ board, game, t }: View): TemplateResult {
  const label = t(game && !game.result ? 'action.resume' : 'action.close');
  return html`<div class="actions">${button(label, () => board.show(), { look: 'primary' })}</div>`;
}

function closeButton({ t }: View, close: () => void): TemplateResult {
  return button(t('action.close'), close, { icon: 'close', look: 'bare' });
}

/** A note in the usual box, with a Close button. */
export function boxedNote(view: View, spoken: string): Note {
  const content = html`<div class="note">
    <div tabindex="0" role="note">${spoken}</div>
    ${closeButton(view, () => view.board.dismiss())}
  </div>`;
  return { spoken, content };
}
