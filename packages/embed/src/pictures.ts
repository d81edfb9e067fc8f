import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { drawScene, layOut, sceneToSvg } from '@hashi-kit/scene/internal';
import type { Embed } from './plan.ts';
import { describeEntry } from './words.ts';

/** Newsletters are laid out about 600 pixels wide. */
const WIDEST_PICTURE = 560;
/** Past this many cells, the dots would be most of the fallback's bytes. */
const MOST_DOTTED_CELLS = 400;
/** Stands for a daily that has yet to begin, since a picture must not give away a future puzzle. */
const SAMPLE_ROWS = '2.5.1/...../1.4.1';

/**
 * What stands in the tag until the script has run. Its height attribute reserves the board's room, with no need of CSS.
 * A collection shows open sea, since which of its puzzles is due is known only when the page is read.
 */
export function fallbackSvg({ kind, cover, title, height, lang }: Embed): string {
  const puzzle = kind === 'puzzle' ? cover.puzzle : { width: 9, height: 9, islands: [] };
  const dots = puzzle.width * puzzle.height <= MOST_DOTTED_CELLS;
  return sceneToSvg(drawScene(layOut(puzzle), {}, { dots }), {
    title: kind === 'puzzle' ? describeEntry(cover, lang) : title,
    palette: { sea: 'none', island: 'none', ink: 'currentColor', faint: '#888' },
    attributes: { xmlns: undefined, width: '100%', height, display: 'block' },
  });
}

export interface Picture {
  readonly svg: string;
  /** For those who cannot see it. */
  readonly description: string;
  /** The size to show it at, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The width to paint the PNG at, so that it is sharp on dense screens and its clues can be read. */
  readonly pixelWidth: number;
}

/** The picture for newsletters, for hosts that strip scripts, and for the preview of a link. */
export function pictureOf({ cover, coverIsDue, title, lang, colours: { sea, island, ink } }: Embed): Picture {
  const scene = drawScene(layOut(coverIsDue ? cover.puzzle : puzzleOf(SAMPLE_ROWS)));
  const description = coverIsDue ? describeEntry(cover, lang) : title;
  const width = Math.min(WIDEST_PICTURE, scene.width);
  return {
    svg: sceneToSvg(scene, { title: description, palette: { sea, island, ink } }),
    description,
    width,
    height: Math.round((width * scene.height) / scene.width),
    pixelWidth: Math.max(width * 2, Math.round(scene.width / 2)),
  };
}
