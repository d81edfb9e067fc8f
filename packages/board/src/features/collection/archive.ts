import { type Entry, writeCode } from '@hashi-kit/engine/formats';
import { html, nothing, type TemplateResult } from 'lit';
import { slot, type View } from '../../core/view.ts';
import { button, formatDate } from '../../core/widgets.ts';
import type { Day } from './schedule.ts';

/** How many puzzles the archive lists at first, and how many more at each asking. */
export const ARCHIVE_PAGE = 30;

export interface Archive {
  /** The entries that the player may choose from, oldest first. */
  readonly archive: readonly Entry[];
  /** The newest day that has come. */
  readonly today?: Day;
  /** How many entries are listed. */
  shown: number;
  pick(entry: Entry): void;
}

/** The collection's puzzles that have come: newest first if they have dates. */
export function archivePage(view: View, collection: Archive): TemplateResult {
  const { board, language, t } = view;
  const { archive, today, shown } = collection;
  const showMore = (): void => {
    collection.shown += ARCHIVE_PAGE;
    board.host.requestUpdate();
  };
  const entries = today ? archive.slice(-shown).reverse() : archive.slice(0, shown);

  const row = (entry: Entry, index: number): TemplateResult => {
    const saved = board.records.loadGame(writeCode(entry.puzzle));
    const state = saved?.firstResult ?? (saved?.started && 'started');
    const date = formatDate(entry.date, language);
    return html`<button
      part="button"
      type="button"
      aria-current=${entry === board.entry || nothing}
      @click=${() => collection.pick(entry)}
    >
      <span
        >${entry.name || date || t('archive.puzzle', { number: index + 1 })}
        <small>${entry.name ? date : ''}</small></span
      >
      <small class=${state || nothing}>${state ? t(`archive.${state}`) : ''}</small>
    </button>`;
  };

  return html`
    <p>${slot(view, 'streak')}</p>
    <div class="list">${entries.map(row)}</div>
    ${shown < archive.length ? button(t('action.more'), showMore, { look: 'link' }) : nothing}
  `;
}
