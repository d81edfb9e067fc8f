import { type Entry, writeCode } from '@hashi-kit/engine/formats';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../button.ts';
import type { View } from '../view.ts';
import { panelHeader } from './menu.ts';
import { daysInARow } from './statistics.ts';

/** How many puzzles the archive lists at first, and how many more at each asking. */
export const ARCHIVE_PAGE = 30;

/** The collection's puzzles that have come: newest first if they have dates. */
export function archivePanel(view: View, shown: number, showMore: () => void): TemplateResult {
  const { archive, today, records, language, send, t } = view;
  const entries = today ? archive.slice(-shown).reverse() : archive.slice(0, shown);

  const row = (entry: Entry, index: number): TemplateResult => {
    const saved = records.loadGame(writeCode(entry.puzzle));
    const state = saved?.firstResult ?? (saved?.started && 'started');
    const date = formatDate(entry.date, language);
    return html`<button
      part="button"
      type="button"
      aria-current=${entry === view.entry || nothing}
      @click=${() => send({ kind: 'pick', entry })}
    >
      <span
        >${entry.name || date || t('archive.puzzle', { number: index + 1 })}
        <small>${entry.name ? date : ''}</small></span
      >
      <small class=${state || nothing}>${state ? t(`archive.${state}`) : ''}</small>
    </button>`;
  };

  return html`
    ${panelHeader(view, 'panel.archive')}
    <p>${daysInARow(view)}</p>
    <div class="list">${entries.map(row)}</div>
    ${shown < archive.length ? button(t('action.more'), showMore, { look: 'link' }) : nothing}
  `;
}

/** A calendar date has no zone, so it is read and written in the same one. */
export function formatDate(date: string | undefined, language: string): string {
  return date ? new Date(date).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' }) : '';
}
