import type { Result } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import type { Pixels } from '@hashi-kit/scan';
import { checkPictureFile, DAMAGED_PICTURE } from '@hashi-kit/scan/limit';
import decodeJpeg, { init as startJpeg } from '@jsquash/jpeg/decode.js';
import decodePng, { init as startPng } from '@jsquash/png/decode.js';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode.js';
import { readAsset } from './assets.ts';

interface Decoder {
  readonly start: (wasmBinary: ArrayBuffer) => Promise<unknown>;
  readonly decode: (file: ArrayBuffer) => Promise<Pixels>;
}

/** We report a damaged file ourselves. */
const QUIET = { print: (): void => {}, printErr: (): void => {} };

const DECODERS: Readonly<Partial<Record<string, Decoder>>> = {
  png: { start: startPng, decode: decodePng },
  jpeg: {
    start: (wasmBinary) => startJpeg({ wasmBinary, ...QUIET }),
    decode: (file) => decodeJpeg(file, { preserveOrientation: true }),
  },
  webp: { start: (wasmBinary) => startWebp({ wasmBinary, ...QUIET }), decode: decodeWebp },
};

export async function decodePicture(bytes: Uint8Array): Promise<Result<Pixels>> {
  const kind = checkPictureFile(bytes);
  if (!kind.ok) return kind;
  const decoder = DECODERS[kind.value];
  if (!decoder) return DAMAGED_PICTURE;
  await decoder.start(new Uint8Array(await readAsset(`cli/${kind.value}.wasm`)).buffer);
  return decoder.decode(new Uint8Array(bytes).buffer).then(ok, () => DAMAGED_PICTURE);
}
