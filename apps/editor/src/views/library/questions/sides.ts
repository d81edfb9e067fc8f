// The parts that the questions share: a puzzle as one side of a choice, and a long list of choices.
import { css, html, nothing, type TemplateResult } from 'lit';
import { nameOf, type PuzzleRecord, sizeOf } from '../../../storage/records.ts';
import { picture } from '../picture.ts';

export function puzzleSide(puzzle: PuzzleRecord, ...notes: (string | false | undefined)[]): TemplateResult {
  const facts = [sizeOf(puzzle).join('×'), puzzle.author, ...notes].filter(Boolean);
  return html`${picture(puzzle)}<span class="small"
      ><b>${nameOf(puzzle)}</b> <span class="muted">${facts.join(' · ')}</span></span
    >`;
}

/** Drawing hundreds of puzzles at once would hold up the page. */
export const PAGE_OF_CHOICES = 30;

export function choiceList<Item>(
  items: readonly Item[],
  shown: number,
  showMore: () => void,
  draw: (item: Item, index: number) => unknown,
): TemplateResult {
  return html`<div class="choices stack">
    ${items.slice(0, shown).map(draw)}
    ${items.length > shown ? html`<button @click=${showMore}>Show more of the other ${items.length - shown}</button>` : nothing}
  </div>`;
}

export const sideStyles = css`
  :host {
    --dialog-width: 680px;
  }
  .choices {
    max-height: max(160px, 100dvh - 330px);
    overflow: auto;
  }
  /* With room, the picture stands beside the words, so that more days are in sight. */
  @media (min-width: 640px) {
    .choices .option {
      --picture-height: 92px;
      grid-template: auto 1fr / auto minmax(0, 1fr) 92px;
      padding-block: 4px;
    }
    .choices .option > .picture {
      grid-area: 1 / 3 / span 2;
    }
    .choices .option > .small {
      grid-column: 2;
    }
  }
  legend {
    font-weight: 600;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .actions .apart {
    margin-inline-end: auto;
  }
`;
