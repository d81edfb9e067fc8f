import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { Preview } from '../../model/book/jobs.ts';
import { spreadAt } from '../../model/book/spread.ts';
import { memoize } from '../../model/memoize.ts';
import { selectField } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { svgAddress } from '../../ui/png.ts';

const addressOf = memoize(({ svg }: { readonly svg: string }) => svgAddress(svg));

/** The pages that lie open, and the controls that turn them. `page` may be ahead of what has been drawn. */
export function previewView(
  { report, chapters, spread, cover }: Preview,
  page: number,
  turnTo: (page: number) => void,
): TemplateResult {
  if (cover?.length === 1)
    return html`<div class="spread cover">
      <img alt="The cover: back, spine and front" src=${addressOf(cover[0])} />
    </div>`;
  if (cover) {
    return html`<div class="spread">
      <img class="odd" alt="The cover: front" src=${addressOf(cover[0])} /><img
        alt="The cover: back"
        src=${addressOf(cover[1])}
      />
    </div>`;
  }
  const open = spreadAt(report, page);
  const [first, last] = [open[0], open.at(-1)!];
  const turn = (label: string, sign: typeof ChevronLeft, target: number): TemplateResult => {
    const exists = target >= 1 && target <= report.pages;
    return html`<button
      class="square"
      data-repeats
      aria-label=${label}
      aria-disabled=${!exists}
      @click=${() => exists && turnTo(target)}
    >
      ${icon(sign)}
    </button>`;
  };
  const places = [...(chapters[0]?.page === 1 ? [] : [{ title: 'Front', page: 1 }]), ...chapters].map(
    ({ title, page }) => ({
      value: page,
      label: title,
    }),
  );
  const place = places.findLast(({ value }) => value <= page)!.value;
  const where = `${first === last ? `Page ${first}` : `Pages ${first}–${last}`} of ${report.pages}`;

  return html`<div class="spread ${report.layout}">
      ${spread.map((each) => html`<img class=${each.page % 2 ? 'odd' : 'even'} alt="Page ${each.page}" src=${addressOf(each)} />`)}
    </div>
    <div class="pager row wrap">
      ${turn('Earlier pages', ChevronLeft, first - 1)} ${turn('Later pages', ChevronRight, last + 1)}
      <input
        class="grow"
        type="range"
        aria-label="Page"
        min="1"
        max=${report.pages}
        .value=${live(String(page))}
        @input=${(event: Event) => turnTo((event.currentTarget as HTMLInputElement).valueAsNumber)}
      />
      <span class="where muted small">${where}</span>
      ${places.length > 1 ? selectField('Go to', places, place, turnTo) : nothing}
    </div>`;
}
