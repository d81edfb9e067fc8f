import { css, html, nothing } from 'lit';
import type { MessageKey } from '../../locales/messages.ts';
import type { Feature, FeatureDefinition, View } from '../../core/view.ts';
import { button } from '../../core/widgets.ts';
import { LONGEST_CODE, readProgressCode, writeProgressCode } from './code.ts';
import { gatherProgress, takeInProgress } from './stored-progress.ts';

/** Takes a reader's statistics, streaks and saves to another browser, as a code or as a file that holds the code. */
export const transfer: FeatureDefinition = {
  styles: css`
    .transfer {
      .sheet {
        gap: 6px;
        font-size: 0.9em;
      }
      .actions {
        margin: 0;
      }
      textarea {
        padding: 6px 10px;
        border: 1px solid var(--muted);
        border-radius: 10px;
        background: var(--island);
        color: inherit;
        /* An iPhone zooms the page in on any smaller field. */
        font-size: max(1em, 16px);
        resize: none;
        word-break: break-all;
      }
      .answer {
        font-weight: 600;
      }
      .refusal {
        color: var(--error);
      }
    }
  `,
  create(board): Feature {
    const { host, records } = board;
    /** What came of the last thing that the reader did, for each half of the page. */
    let answers: { out?: MessageKey; in?: MessageKey } = {};
    /** The code, where the browser has no clipboard to put it on. */
    let shownCode = '';
    const find = <Found extends HTMLElement>(selector: string): Found =>
      host.renderRoot.querySelector(`.transfer ${selector}`)!;
    const makeCode = (): string => writeProgressCode(gatherProgress(records));

    async function answer({ say, t }: View, half: 'out' | 'in', key: MessageKey): Promise<void> {
      answers = { [half]: key };
      say(t(key));
      await board.drawn();
      find('.answer')?.scrollIntoView({ block: 'nearest' });
    }

    async function copy(view: View): Promise<void> {
      const code = makeCode();
      try {
        await navigator.clipboard.writeText(code);
        await answer(view, 'out', 'transfer.copied');
      } catch {
        shownCode = code;
        await answer(view, 'out', 'transfer.by-hand');
        find<HTMLTextAreaElement>('[readonly]').select();
      }
    }

    function saveFile(): void {
      const link = document.createElement('a');
      link.href = URL.createObjectURL(new Blob([makeCode()], { type: 'text/plain' }));
      link.download = 'hashi-progress.txt';
      link.click();
      // Safari reads the file some time after the click.
      board.timers.after(link.href, 60_000, () => URL.revokeObjectURL(link.href));
    }

    function takeIn(view: View, text: string): Promise<void> {
      const theirs = readProgressCode(text);
      if (!theirs) return answer(view, 'in', 'transfer.damaged');
      if (theirs.name !== records.name) return answer(view, 'in', 'transfer.other');
      const isStored = takeInProgress(records, theirs);
      board.refresh();
      if (isStored) find<HTMLTextAreaElement>('.pasted').value = '';
      return answer(view, 'in', isStored ? 'transfer.done' : 'transfer.full');
    }

    async function openFile(view: View, input: HTMLInputElement): Promise<void> {
      const file = input.files?.[0];
      if (!file) return;
      const text = file.size > LONGEST_CODE ? '' : await file.text().catch(() => '');
      // The same file can then be chosen again.
      input.value = '';
      await takeIn(view, text);
    }

    function page(view: View): unknown {
      const { t } = view;
      const said = (key?: MessageKey): unknown =>
        key
          ? html`<p class="answer ${/damaged|other|full/.test(key) ? 'refusal' : ''}" .textContent=${t(key)}></p>`
          : nothing;
      return html`<p class="muted">${t('transfer.about')}</p>
        <h3>${t('transfer.out')}</h3>
        <div class="actions">
          ${button(t('transfer.copy'), () => copy(view))} ${button(t('transfer.save'), saveFile)}
        </div>
        ${said(answers.out)}
        ${shownCode && html`<textarea readonly rows="2" aria-label=${t('transfer.copy')} .value=${shownCode}></textarea>`}
        <h3>${t('transfer.in')}</h3>
        <textarea
          class="pasted"
          rows="1"
          spellcheck="false"
          aria-label=${t('transfer.paste')}
          placeholder=${t('transfer.paste')}
        ></textarea>
        <div class="actions">
          ${button(t('transfer.take'), () => takeIn(view, find<HTMLTextAreaElement>('.pasted').value))}
          ${button(t('transfer.open'), () => find('input').click())}
        </div>
        <input type="file" hidden @change=${({ target }: Event) => openFile(view, target as HTMLInputElement)} />
        ${said(answers.in)}`;
    }

    const link = ({ settings, t }: View): unknown =>
      settings.stores && button(t('panel.transfer'), () => board.show('transfer'));
    return {
      onPanel: () => ([answers, shownCode] = [{}, '']),
      pages: { transfer: page },
      outlets: { statistics: link },
    };
  },
};
