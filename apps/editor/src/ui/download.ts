import { slugOf } from '@hashi-kit/embed';
import { strToU8, zipSync } from 'fflate';

const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html',
  json: 'application/json',
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain',
  zip: 'application/zip',
};

/** How long the browser is given to start reading a download. */
const KEEP_MS = 60_000;

export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: TYPES[name.split('.').at(-1) ?? ''] }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function downloadZip(name: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const bytes = [...files].map(([file, content]) => [file, typeof content === 'string' ? strToU8(content) : content]);
  download(name, zipSync(Object.fromEntries(bytes) as Record<string, Uint8Array>));
}

/** A title as the start of a file name. */
export function fileStem(title?: string): string {
  return slugOf(title) || 'hashi';
}
