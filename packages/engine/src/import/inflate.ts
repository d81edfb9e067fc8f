import { Inflate, Unzip, UnzipInflate } from 'fflate/browser';

declare const TextDecoder: new () => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** A piece grows at most a thousandfold, so the limit is looked at often enough to keep memory small. */
const PIECE = 4096;

/** Feeds a stream for as long as what it unpacks is within a limit, and says whether all the data went in. */
function feed(stream: Inflate | Unzip, data: Uint8Array, isWithinLimit: () => boolean): boolean {
  for (let at = 0; at < data.length && isWithinLimit(); at += PIECE) {
    stream.push(data.subarray(at, at + PIECE), at + PIECE >= data.length);
  }
  return isWithinLimit();
}

/** Unpacks raw DEFLATE data into text. It gives nothing if that passes the limit, and throws if the data is damaged. */
export function inflateWithin(data: Uint8Array, mostLength: number): string | undefined {
  const decoder = new TextDecoder();
  let text = '';
  const stream = new Inflate((chunk) => (text += decoder.decode(chunk, { stream: true })));
  return feed(stream, data, () => text.length <= mostLength) ? text : undefined;
}

/** The same for the wanted files of a zip archive. The sizes that it declares are not trusted. */
export function unzipWithin(data: Uint8Array, mostBytes: number, wanted: RegExp): Map<string, string> | undefined {
  const files = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk) => {
      if (error) throw error;
      total += chunk.length;
      files.set(file.name, (files.get(file.name) ?? '') + decoder.decode(chunk, { stream: true }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  return feed(archive, data, () => total <= mostBytes) ? files : undefined;
}
