import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { hashi, startHashi } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';

async function startEditor() {
  const { child } = startHashi(['editor', '--port', '0']);
  const [greeting] = await once(child.stdout, 'data');
  const { hostname, port } = new URL(/http:\S+/.exec(String(greeting))?.[0] ?? '');
  // Unlike fetch, this sends the path as it is spelt.
  const ask = async (path: string, options: RequestOptions = {}) => {
    const [response] = (await once(request({ hostname, port, path, ...options }).end(), 'response')) as [
      IncomingMessage,
    ];
    return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
  };
  return { hostname, port, ask };
}

test("it serves the editor's page and scripts on loopback", async () => {
  const { hostname, ask } = await startEditor();
  const page = readFileSync(join(DIST, 'editor/index.html'), 'utf8');
  expect(hostname).toBe('127.0.0.1');
  expect(await ask('/?a=1')).toEqual({ status: 200, type: expect.stringContaining('text/html'), body: page });
  const script = /src="\.?(\/[^"]+\.js)"/.exec(page)?.[1] ?? '';
  expect(await ask(script)).toMatchObject({ status: 200, type: expect.stringContaining('javascript') });
});

test('it serves nothing else, and outlives bad requests', async () => {
  const { ask } = await startEditor();
  for (const path of [
    '/hashi.js',
    '/../hashi.js',
    '/%2e%2e/hashi.js',
    '/..%2fhashi.js',
    '/..\\hashi.js',
    '/%',
    '/%00',
    '/constructor',
    '/__proto__',
  ]) {
    expect((await ask(path)).status, path).toBe(404);
  }
  expect((await ask('/', { method: 'PUT' })).status).toBe(405);
  expect((await ask('/', { headers: { Host: 'elsewhere.test' } })).status).toBe(403);
  expect((await ask('/', { headers: { Range: 'bytes=9-1' } })).status).toBe(200);
});

test('a port that is taken gets a message', async () => {
  const { port } = await startEditor();
  expect(hashi(['editor', '--port', port])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--port'),
  });
});
