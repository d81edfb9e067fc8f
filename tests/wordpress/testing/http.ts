import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';

/** A page as a stranger gets it. Node's `fetch` can crash when PHP's server closes the connection to end a long body. */
export async function textAt(url: string) {
  const [response] = await once(get(url), 'response');
  return text(response);
}
