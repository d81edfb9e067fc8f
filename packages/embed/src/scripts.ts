import { element } from '@hashi-kit/scene/internal';
import { inlineScript } from './inline-script.ts';

/** The text of the built files that an export carries. */
export interface Scripts {
  /** hashi-board.js */
  readonly board: string;
  /** The file of the chosen language, unless that is built in. */
  readonly language?: string;
}

/** Runs in the exported pages, before the element does. */
export const PAGE_SCRIPT = `if (parent !== window) {
  // The board reads ?date= from this page's address. A shared result may link to the page round the frame instead.
  const date = document.referrer && new URL(document.referrer).searchParams.get('date');
  if (date && !new URLSearchParams(location.search).has('date')) document.querySelector('hashi-board').setAttribute('start', date);

  // Tells the page that frames this one of the board's events and of its height.
  // Any site may frame the page, and the messages hold nothing private.
  const post = (type, detail) => parent.postMessage({ type, detail }, '*');
  for (const name of ['ready', 'start', 'change', 'mistake', 'hint', 'end', 'open', 'share', 'print', 'error']) {
    addEventListener('hashi-' + name, (event) => post(event.type, event.detail));
  }
  const main = document.querySelector('main');
  new ResizeObserver(() => post('hashi-resize', { height: main.offsetHeight })).observe(main);
}
`;

export function inlineScripts({ board, language }: Scripts): string[] {
  return (language ? [language, board] : [board]).map(inlineScript);
}

export function linkedScript(src: string): string {
  return element('script', { defer: '', src }, '');
}
