import { initWasm, Resvg } from '@resvg/resvg-wasm';
import encodeChunks from 'png-chunks-encode';
import extractChunks from 'png-chunks-extract';
import { readAsset } from './assets.ts';

export interface PngOptions {
  /** In pixels. The height follows. */
  readonly width: number;
  /** Recorded in the file, so that a layout program places the picture at its true size. */
  readonly dpi?: number;
}

const METRES_AN_INCH = 0.0254;

let loading: Promise<Buffer> | undefined;

/** Starts the renderer and gives our font. The system's fonts are never used, so a picture is the same everywhere. */
function load(): Promise<Buffer> {
  return (loading ??= readAsset('resvg.wasm')
    .then(initWasm)
    .then(() => readAsset('fonts/Inter-SemiBold.ttf')));
}

export async function renderPng(svg: string, { width, dpi }: PngOptions): Promise<Uint8Array> {
  const font = { fontBuffers: [await load()], defaultFontFamily: 'Inter' };
  const renderer = new Resvg(svg, { fitTo: { mode: 'width', value: width }, font });
  const image = renderer.render();
  const png = image.asPng();
  // The garbage collector does not see WebAssembly's memory.
  image.free();
  renderer.free();
  return dpi === undefined ? png : withResolution(png, dpi);
}

function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  // Pixels a unit across and down, and then the unit, where 1 is the metre.
  const data = Buffer.alloc(9, 1);
  for (const offset of [0, 4]) data.writeUInt32BE(Math.round(dpi / METRES_AN_INCH), offset);
  const [header, ...rest] = extractChunks(png);
  return encodeChunks([header, { name: 'pHYs', data }, ...rest]);
}
