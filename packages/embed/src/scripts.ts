import { element } from '@hashi-kit/scene/internal';

/** The text of the built files that an export carries. */
export interface Scripts {
  /** hashi-board.js */
  readonly board: string;
  /** The file of the chosen language, unless that is built in. */
  readonly language?: string;
}

/** Runs in the exported pages: in a frame, it tells the parent of the board's events and of its height. */
export const REPORTER = `// Tells the page that frames this one of the board's events and of its height.
if (parent !== window) {
  // Any site may frame the page, and the messages hold nothing private.
  const post = (type, detail) => parent.postMessage({ type, detail }, '*');
  for (const name of ['ready', 'start', 'change', 'mistake', 'hint', 'end', 'error']) {
    addEventListener('hashi-' + name, (event) => post(event.type, event.detail));
  }
  const main = document.querySelector('main');
  new ResizeObserver(() => post('hashi-resize', { height: main.offsetHeight })).observe(main);
}
`;

/**
 * A script element with its code inside. What would end the element early is escaped, and so is all but ASCII, since
 * the host's page may not be in UTF-8. These escapes mean the same in strings, templates and regular expressions.
 */
export function inlineScript(code: string): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return element('script', {}, code.trim().replace(/<(?=!--|\/?script)|[\u0080-\uffff]/gi, escape));
}

export function inlineScripts({ board, language }: Scripts): string[] {
  return (language ? [language, board] : [board]).map(inlineScript);
}

export function linkedScript(src: string): string {
  return element('script', { defer: '', src }, '');
}
