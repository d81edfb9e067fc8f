// The only script that dist/hashi-editor.html adds to the editor. It does the work of a web server: it hands out the
// files that pack.ts has put into the page.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

const addresses = new Map<string, string>();

function packed(path: string): HTMLElement | null {
  return document.getElementById(`file:${path}`);
}

function contentOf(file: HTMLElement): Uint8Array<ArrayBuffer> {
  return inflateSync(strToU8(atob(file.textContent), true));
}

function addressOf(path: string): string {
  // A page of the manual is this same file with a query, so that links, Back and bookmarks all work.
  if (path.endsWith('.html')) return `?${path}`;
  if (!addresses.has(path)) {
    const file = packed(path)!;
    addresses.set(path, URL.createObjectURL(new Blob([contentOf(file)], { type: file.dataset.type })));
  }
  return addresses.get(path)!;
}

const manualPage = packed(location.search.slice(1));
if (manualPage) {
  const { documentElement } = new DOMParser().parseFromString(strFromU8(contentOf(manualPage)), 'text/html');
  for (const image of documentElement.querySelectorAll('img')) image.src = addressOf(image.dataset.file!);
  document.documentElement.replaceWith(documentElement);
  addEventListener('load', () =>
    document.querySelector(`[id="${CSS.escape(location.hash.slice(1))}"]`)?.scrollIntoView(),
  );
} else if (document.querySelector('editor-app')) {
  Object.assign(globalThis, { hashiPackedFile: addressOf });
  document.head.append(Object.assign(document.createElement('script'), { src: addressOf('editor.js') }));
}
