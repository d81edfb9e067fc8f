import { adoptStyles, css, render } from 'lit';
import { styles } from './printout.ts';

/** The page is printed with its body hidden, since phones print the whole page when asked to print a frame. */
const pageStyles = css`
  @media print {
    :root {
      color-scheme: light !important;
      background: none !important;
    }
    :root > body {
      display: none !important;
    }
  }
`;

/** Opens the browser's dialog to print `content` and nothing else. The page is put back at the latest by `signal`. */
export function printAlone(page: Document, content: unknown, signal: AbortSignal): void {
  const holder = page.documentElement.appendChild(page.createElement('div'));
  const root = holder.attachShadow({ mode: 'open' });
  adoptStyles(root, [styles]);
  render(content, root);
  // An adopted sheet passes a strict content security policy. Safari has them from 16.4.
  const sheet = pageStyles.styleSheet;
  if (sheet) page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
  else holder.appendChild(page.createElement('style')).textContent = pageStyles.cssText;

  const view = page.defaultView!;
  const printing = new AbortController();
  const restore = (): void => {
    printing.abort();
    holder.remove();
    if (sheet) page.adoptedStyleSheets = page.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  // A phone may fire `afterprint` before it has drawn the pages, so there the next touch is waited for.
  const isPhone = view.matchMedia('(pointer: coarse)').matches;
  const options = { capture: true, signal: printing.signal };
  for (const type of ['pointerdown', 'keydown', ...(isPhone ? [] : ['afterprint'])]) {
    view.addEventListener(type, restore, options);
  }
  signal.addEventListener('abort', restore, options);
  view.print();
}
