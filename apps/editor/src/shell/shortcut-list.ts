import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import type { Command } from '../ui/command.ts';
import { dialog } from '../ui/dialog.ts';
import { keyNames } from '../ui/keys.ts';
import { EditorElement } from '../ui/styles.ts';
import { COMMAND_GROUPS } from './shortcuts.ts';

/** The dialog that lists every shortcut. */
@customElement('editor-shortcuts')
export class ShortcutList extends EditorElement {
  static override styles = css`
    :host {
      --dialog-width: 1040px;
    }
    .groups {
      columns: 290px;
      column-gap: 36px;
    }
    section {
      padding-bottom: 14px;
      break-inside: avoid;
    }
    dl,
    dd {
      margin: 4px 0 0;
    }
    dl > div {
      padding: 3px 0;
      border-top: 1px solid var(--rule);
      font-size: 13px;
    }
    dd.row {
      gap: 3px;
      margin: 0;
    }
  `;

  open(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  override render(): TemplateResult {
    return dialog(
      'Keyboard shortcuts',
      html`<div class="groups" tabindex="0" role="group" aria-label="Shortcuts">
        ${Object.entries(COMMAND_GROUPS).map(
          ([heading, commands]) =>
            html`<section>
              <h3>${heading}</h3>
              <dl>${commands.map(renderCommand)}</dl>
            </section>`,
        )}
      </div>`,
    );
  }
}

function renderCommand({ label, keys }: Command<never>): TemplateResult {
  const shortcuts = keys.map((shortcut) => keyNames(shortcut).map((name) => html`<kbd>${name}</kbd>`));
  return html`<div class="row">
    <dt class="grow">${label}</dt>
    <dd class="row">${join(shortcuts, html`<span class="muted">or</span>`)}</dd>
  </div>`;
}
