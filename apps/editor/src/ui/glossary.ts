import { html, type TemplateResult } from 'lit';
import { builtFile } from './built-file.ts';

/** The words of the trade that the editor uses, each with its meaning. */
const TERMS = {
  level: [
    'Level',
    'The hardest kind of reasoning that a solver needs, from Easy to Fiendish. Size does not affect it.',
  ],
  ladder: [
    'Ladder',
    'The scale of levels. The standard ladder has five. The classic one has Easy, Medium and Hard, as many publishers print.',
  ],
  classic: ['Classic', 'The same puzzle on a scale of three levels, Easy, Medium and Hard, as many publishers print.'],
  score: [
    'Score',
    'The effort of all the steps, added up. Use it to compare puzzles: larger and harder ones score more.',
  ],
  network: [
    'All islands connect',
    'The bridges must join all the islands into one network. A puzzle needs this rule if it would have a second answer without it.',
  ],
} as const;

/** The address of a page of the manual, which is built into the editor. */
export function manualPage(name: string): string {
  return builtFile(`manual/${name}.html`);
}

/** A question that opens to explain some terms, for the place where they appear. */
export function explain(question: string, ...terms: (keyof typeof TERMS)[]): TemplateResult {
  return html`<details class="glossary small">
    <summary>${question}</summary>
    ${terms.map((term) => html`<p><b>${TERMS[term][0]}.</b> ${TERMS[term][1]}</p>`)}
    <p><a href=${manualPage('levels')} target="_blank">More about levels in the manual</a></p>
  </details>`;
}
