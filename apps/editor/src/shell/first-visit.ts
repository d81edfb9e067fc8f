import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowRight, BookOpen, CalendarDays, Code, X } from 'lucide';
import { navigationContext, type View } from '../model/app/navigation-store.ts';
import { startBook } from '../model/book/books.ts';
import { chosenContext } from '../model/library/chosen-store.ts';
import { libraryContext } from '../model/library/library-store.ts';
import { isSeries } from '../model/library/series.ts';
import { importerContext } from '../model/exchange/importer.ts';
import { adding } from '../storage/change.ts';
import { recall, remember } from '../storage/web-storage.ts';
import { icon } from '../ui/icon.ts';
import { listenToStore } from '../ui/listen-to-store.ts';
import { consumeStores } from '../ui/store-consumer.ts';
import { EditorElement } from '../ui/styles.ts';

const JOBS = [
  { job: 'puzzle', sign: Code, title: 'A puzzle for my site', about: 'Make one, and copy its code.' },
  { job: 'daily', sign: CalendarDays, title: 'A daily puzzle', about: 'Plan a week, and fill a calendar.' },
  { job: 'book', sign: BookOpen, title: 'A book to print', about: 'Get its pages and cover as PDFs.' },
] as const;

type Job = (typeof JOBS)[number]['job'];
type Stage = 'offer' | Job | 'over';

/** The views in which the strip has something to say. */
const VIEWS_OF: Readonly<Record<Exclude<Stage, 'over'>, readonly View[]>> = {
  offer: ['set'],
  puzzle: ['set', 'play', 'export'],
  daily: ['library', 'export'],
  book: ['print'],
};

/** What to do now, and the button that leads on from it. */
interface Step {
  readonly text: string;
  readonly next?: { readonly label: string; readonly run: () => void };
}

/**
 * A strip over the view, on a first visit only. It offers the editor's three jobs, and then says what to do next.
 * @fires series-wanted - The Library is on show, and should start a daily series.
 */
@customElement('editor-first-visit')
export class FirstVisit extends EditorElement {
  static override styles = css`
    section.row {
      position: relative;
      gap: 8px 16px;
      justify-content: center;
      padding: 10px 52px;
      border-bottom: 1px solid var(--rule);
      background: var(--accent-wash);
    }
    .job {
      gap: 10px;
      padding: 6px 14px;
      text-align: start;
    }
    .job .icon {
      color: var(--accent);
    }
    .job .small {
      display: block;
      font-weight: 400;
    }
    .earlier {
      padding: 0 4px;
      color: var(--accent);
      text-decoration: underline;
    }
    .close {
      position: absolute;
      inset-inline-end: 8px;
    }
    @media (max-width: 1240px), (max-height: 520px) {
      .job .small {
        display: none;
      }
    }
    @media (max-width: 640px) {
      section.row {
        gap: 4px;
        justify-content: start;
        padding: 6px 46px 6px 8px;
        font-size: 13px;
      }
      h2 {
        width: 100%;
        font-size: 14px;
      }
      .job {
        padding: 0 8px;
      }
      .job .icon {
        display: none;
      }
      .close {
        inset: 2px 2px auto auto;
      }
    }
  `;

  readonly #stores = consumeStores(this, {
    library: libraryContext,
    chosen: chosenContext,
    navigation: navigationContext,
  });
  @state() private stage: Stage = 'over';

  constructor() {
    super();
    listenToStore(
      this,
      importerContext,
      (outcome) => outcome?.readCount && this.stage === 'offer' && this.#enter('over'),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { library } = this.#stores;
    const isNew = !recall('visited') && library.isEmpty;
    remember('visited', true);
    // The visit lasts as long as its tab, through any reload.
    this.#enter((recall('first-visit', 'sessionStorage') as Stage | undefined) ?? (isNew ? 'offer' : 'over'));
  }

  override render(): TemplateResult | typeof nothing {
    const { stage } = this;
    if (stage === 'over' || !VIEWS_OF[stage].includes(this.#stores.navigation.view)) return nothing;
    return html`<section class="row wrap" aria-label="Getting started">
      ${stage === 'offer' ? this.#renderOffer() : renderStep(this.#stepOf(stage))}
      <button class="close quiet square" aria-label="Hide this guide" title="Hide" @click=${() => this.#enter('over')}>
        ${icon(X)}
      </button>
    </section>`;
  }

  #renderOffer(): TemplateResult {
    return html`<h2>What would you like to make?</h2>
      ${JOBS.map(
        ({ job, sign, title, about }) =>
          html`<button class="job" @click=${() => this.#start(job)}>
            ${icon(sign)} <span>${title} <span class="muted small">${about}</span></span>
          </button>`,
      )}
      <button class="earlier quiet small" @click=${() => this.#stores.navigation.show('library')}>
        Find my earlier work
      </button>`;
  }

  #enter(stage: Stage): void {
    this.stage = stage;
    remember('first-visit', stage === 'over' ? undefined : stage, 'sessionStorage');
  }

  #start(job: Job): void {
    const { library, navigation } = this.#stores;
    this.#enter(job);
    if (job === 'puzzle') navigation.ask('generate');
    else if (job === 'daily') {
      navigation.show('library');
      this.dispatchEvent(new Event('series-wanted'));
    } else {
      const book = startBook(library, 'book', { kind: 'recipe' });
      library.history.perform('starting a book', [adding(book)]);
      navigation.show('print', book.id);
    }
  }

  #stepOf(job: Job): Step {
    const { library, chosen, navigation } = this.#stores;
    const { view } = navigation;
    const exporting = (label: string, sent?: string): Step['next'] => ({
      label,
      run: () => {
        chosen.set({ sent });
        navigation.show('export');
      },
    });
    if (job === 'book') {
      if (!navigation.item) return { text: 'Your book is kept here. Open it to go on.' };
      return library.book(navigation.item)?.settings.title
        ? { text: 'Press Download PDF for the pages. Then choose Cover, and download that too.' }
        : { text: 'Choose the puzzles and the printer, and type a title further down, under Words.' };
    }
    if (view === 'export')
      return { text: 'Last step: make your choices below, and copy the code or download the files.' };
    if (job === 'puzzle')
      return { text: 'Change the puzzle if you like, or try it under Play.', next: exporting('Put it on my site') };
    const series = [library.contentsOf(chosen.state.shown), ...library.allContents.values()].find(
      (contents) => contents.puzzles.length > 0 && isSeries(contents),
    );
    return series
      ? {
          text: 'Your days have their puzzles. Choose any day to see it.',
          next: exporting('Put them on my site', series.collection.id),
        }
      : { text: 'Choose a level for each weekday under Plan and fill, and fill the days.' };
  }
}

function renderStep({ text, next }: Step): TemplateResult {
  return html`<p>${text}</p>
    ${next ? html`<button class="primary" @click=${next.run}>${next.label} ${icon(ArrowRight)}</button>` : nothing}`;
}
