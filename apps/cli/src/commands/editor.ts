import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import sirv from 'sirv';
import { assetPath, missingAsset } from '../assets.ts';
import { causeOf, CommandError, NOT_DONE } from '../failure.ts';
import { wholeNumber } from '../options.ts';
import { print } from '../output.ts';
import { colours } from '../terminal/text.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps a library for each address, so the port stays the same from one run to the next. */
const USUAL_PORT = 8484;

export function addEditor(program: Command): void {
  program
    .command('editor')
    .summary('serve the editor to this computer')
    .description('Serve the editor to this computer only. Your browser keeps a separate library for each port.')
    .option('--port <number>', 'the port, or 0 for any that is free', wholeNumber(0, 65_535), USUAL_PORT)
    .action(serveEditor);
}

async function serveEditor({ port }: { readonly port: number }): Promise<void> {
  const server = createServer(editorFiles()).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    const message = `Cannot serve on port ${port}: ${causeOf(error)}. Stop what is using it, or choose another with --port.`;
    throw new CommandError({ code: 'cannot-serve', message }, NOT_DONE);
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await print(`The editor is at ${colours.cyan(address)}\n${colours.dim('Press Ctrl+C to stop.')}`);
}

function editorFiles(): RequestListener {
  const serve = listFiles();
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A web page can point a name of its own at this address, but its requests then carry that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else {
      // The files are small, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      serve(request, response);
    }
  };
}

/** Requests are looked up in a list that is made now, so no path in a request ever reaches the file system. */
function listFiles(): RequestListener {
  try {
    return sirv(assetPath('editor'), { etag: true, maxAge: 0 });
  } catch (error) {
    throw missingAsset('editor', error);
  }
}
