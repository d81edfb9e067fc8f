import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { CELL, drawScene, layOut, sceneToSvg } from '@hashi-kit/scene/internal';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** The cells from which includes/social-picture.php paints any puzzle, since PHP has no SVG and perhaps no fonts. */
const TILES = '12345678?.';
const TILE_PIXELS = 120;

const FONT = join(import.meta.dirname, '../../../packages/print/fonts/Inter-SemiBold.ttf');

let loading: Promise<void> | undefined;

/** A PNG of those cells in a row. */
export async function drawTiles(): Promise<Uint8Array> {
  await (loading ??= initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  const layout = layOut(puzzleOf(TILES));
  const viewBox = [layout.inset, layout.inset, TILES.length * CELL, CELL].join(' ');
  const svg = sceneToSvg(drawScene(layout), {
    attributes: { viewBox, width: TILES.length * TILE_PIXELS, height: TILE_PIXELS },
  });
  return new Resvg(svg, { font: { fontBuffers: [readFileSync(FONT)] } }).render().asPng();
}
