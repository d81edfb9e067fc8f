import { once } from 'node:events';
import { get, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** A page as a stranger gets it. Node's `fetch` can crash when PHP's server closes the connection to end a long body. */
export async function textAt(url: string) {
  const [response] = await once(get(url), 'response');
  return text(response);
}

/** Posts JSON as a stranger, and gives the answer. */
export async function postTo(url: string, body: string) {
  const headers = { 'Content-Type': 'application/json' };
  const [response] = await once(request(url, { method: 'POST', headers }).end(body), 'response');
  return { status: response.statusCode as number, body: JSON.parse(await text(response)) };
}
