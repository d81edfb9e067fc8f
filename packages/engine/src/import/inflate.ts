import { Inflate, Unzip, UnzipInflate } from 'fflate/browser';

/** A piece grows at most a thousandfold, so the limit is looked at often enough to keep memory small. */
const PIECE = 4096;

/** Collects what a stream unpacks, and stops feeding it once the total passes a limit. */
class Unpacker {
  readonly #mostBytes: number;
  #total = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  collect(chunks: Uint8Array[], chunk: Uint8Array): void {
    this.#total += chunk.length;
    chunks.push(chunk);
  }

  /** Whether all the data went in without passing the limit. */
  feed(stream: Inflate | Unzip, data: Uint8Array): boolean {
    for (let at = 0; at < data.length && this.#total <= this.#mostBytes; at += PIECE) {
      stream.push(data.subarray(at, at + PIECE), at + PIECE >= data.length);
    }
    return this.#total <= this.#mostBytes;
  }
}

/** Unpacks raw DEFLATE data. It gives nothing if that passes the limit, and throws if the data is damaged. */
export function inflateWithin(data: Uint8Array, mostBytes: number): Uint8Array | undefined {
  const unpacker = new Unpacker(mostBytes);
  const chunks: Uint8Array[] = [];
  return unpacker.feed(new Inflate((chunk) => unpacker.collect(chunks, chunk)), data) ? joined(chunks) : undefined;
}

/** The same for the wanted files of a zip archive. The sizes that it declares are not trusted. */
export function unzipWithin(data: Uint8Array, mostBytes: number, wanted: RegExp): Map<string, Uint8Array> | undefined {
  const unpacker = new Unpacker(mostBytes);
  const files = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    files.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      unpacker.collect(chunks, chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  if (!unpacker.feed(archive, data)) return undefined;
  return new Map(Array.from(files, ([name, chunks]) => [name, joined(chunks)]));
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
