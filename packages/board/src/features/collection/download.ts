import { readCollectionWith, type Reading, refuseBytes } from '@hashi-kit/engine/internal/own-formats';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { Result } from '@hashi-kit/engine/rules';
import type { Timers } from '../../core/timers.ts';

/** A server that sends nothing for this long is given up on. A slow one that keeps sending is not. */
const SILENCE_MS = 15_000;

/** Fetches a collection file. One that is too large is dropped as soon as that shows. */
export async function downloadCollection(url: string, timers: Timers): Promise<Result<Reading>> {
  const request = new AbortController();
  // Each request has a timer of its own, so that one which ends late cannot stop the timer of the next.
  const timer = `download ${Math.random()}`;
  const wait = (): void => timers.after(timer, SILENCE_MS, () => request.abort());
  let text = '';
  try {
    wait();
    // A daily file changes under the same address, so a cached copy is checked first.
    const response = await fetch(url, { cache: 'no-cache', signal: request.signal });
    if (!response.ok) return fail('load-failed', `The server answered ${response.status}.`);
    const reader = response.body!.getReader();
    const decoder = new TextDecoder();
    for (let bytes = 0; ; wait()) {
      const refusal = refuseBytes(Math.max(bytes, Number(response.headers.get('content-length')) || 0));
      if (refusal) return refusal;
      const { done, value } = await reader.read();
      if (done) break;
      bytes += value.length;
      text += decoder.decode(value, { stream: true });
    }
  } catch {
    return fail(
      'load-failed',
      request.signal.aborted ? 'The server did not answer.' : 'The file could not be reached.',
    );
  } finally {
    timers.cancel(timer);
    request.abort();
  }
  // A login page, a cookie wall or a site's own "not found" page often comes with the status 200.
  if (/^\s*</.test(text)) return fail('bad-json', 'The server sent a web page, which is not valid JSON.');
  return readCollectionWith(text, parseJson);
}

function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return fail('bad-json', `This is not valid JSON: ${(error as Error).message}`);
  }
}
