import { drawSvg } from '@hashi-kit/scene';
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { draftIn } from '../../model/library/drafts.ts';
import { memoize } from '../../model/memoize.ts';
import type { PuzzleRecord } from '../../storage/records.ts';
import { svgAddress } from '../../ui/png.ts';

const addressOf = memoize((puzzle: PuzzleRecord) => svgAddress(drawSvg(draftIn(puzzle).puzzle)));

/** A puzzle as it prints, with clues that can be read. */
export function picture(puzzle: PuzzleRecord): TemplateResult {
  return html`<img class="picture" alt="" src=${addressOf(puzzle)} />`;
}

/** One of several puzzles to choose from, as a card that holds a radio button. */
export function optionCard(
  group: string,
  isChosen: boolean,
  choose: () => void,
  body: unknown,
  disabled = false,
): TemplateResult {
  return html`<label class="option ${isChosen ? 'chosen' : ''}">
    <input type="radio" name=${group} .checked=${live(isChosen)} ?disabled=${disabled} @change=${choose} />${body}
  </label>`;
}

export const pictureStyles = css`
  .picture {
    display: block;
    width: 100%;
    height: var(--picture-height, 132px);
    border-radius: var(--radius);
    background: #fff;
    object-fit: contain;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: 8px;
  }
  .option {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 2px 8px;
    padding: 8px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .option input {
    margin-top: 2px;
  }
  .option > :nth-child(n + 3) {
    grid-column: span 2;
  }
  .option.chosen {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
`;
