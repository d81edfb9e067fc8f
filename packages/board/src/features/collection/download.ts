import { readCollection, type Reading } from '@hashi-kit/engine/formats';
import { refuseBytes } from '@hashi-kit/engine/internal/formats';
import { fail } from '@hashi-kit/engine/internal/rules';
import type { Result } from '@hashi-kit/engine/rules';

/** Fetches a collection file. One that is too large is dropped as soon as that shows. */
export async function downloadCollection(url: string): Promise<Result<Reading>> {
  let text = '';
  try {
    // A daily file changes under the same address, so a cached copy is checked first.
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) return fail('load-failed', `The server answered ${response.status}.`);
    const reader = response.body!.getReader();
    const decoder = new TextDecoder();
    for (let bytes = 0; ;) {
      const refusal = refuseBytes(Math.max(bytes, Number(response.headers.get('content-length')) || 0));
      if (refusal) {
        void reader.cancel();
        return refusal;
      }
      const { done, value } = await reader.read();
      if (done) break;
      bytes += value.length;
      text += decoder.decode(value, { stream: true });
    }
  } catch {
    return fail('load-failed', 'The file could not be reached.');
  }
  return readCollection(text);
}
