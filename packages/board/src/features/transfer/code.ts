// Progress as one line of text that survives mail and chat: its format, its JSON in base 64, and a checksum.
import { fingerprint, type Progress, readProgress, writeProgress } from '@hashi-kit/engine/internal/game';

const PREFIX = 'hashi-progress-1';
/** In characters or bytes. No browser's storage holds enough to make a longer code. */
export const LONGEST_CODE = 20_000_000;

export function writeProgressCode(progress: Progress): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const body = btoa(JSON.stringify(writeProgress(progress)).replace(/[^ -~]/g, escape));
  return `${PREFIX}.${body}.${fingerprint(body)}`;
}

/** Undefined unless the text holds one whole code. Line breaks, quoting and words before or after it do no harm. */
export function readProgressCode(text: string): Progress | undefined {
  if (text.length > LONGEST_CODE) return undefined;
  const bare = text.replace(/[^\w+/=.-]+/g, '');
  const start = bare.indexOf(`${PREFIX}.`);
  const [, body = '', rest = ''] = bare.slice(start).split('.', 3);
  if (start < 0 || !rest.startsWith(fingerprint(body))) return undefined;
  try {
    const read = readProgress(JSON.parse(atob(body)));
    return read.ok ? read.value : undefined;
  } catch {
    return undefined;
  }
}
