import { THINNEST_LINE } from '../input/settings/printers.ts';
import type { DesignName } from '../input/settings/settings.ts';
import { FINE_FRAME } from './board.ts';
import type { Board, Mark } from './page.ts';
import { GREYS, sketch } from './sketches.ts';

/** What sets one interior design apart from another, besides its fonts. */
export interface Look {
  /** For the title page and the sections' opening pages. */
  readonly align: 'left' | 'centre';
  readonly titleSize: number;
  readonly headingSize: number;
  readonly frame: Board['frame'];
  /** A puzzle's number is white on a black tab. This is its corners' radius, as a share of its height. */
  readonly tabRounding?: number;
  /** Larger type, a puzzle to a page, boards drawn as islands in a sea, and pages to colour. */
  readonly isForChildren?: boolean;
  /** The ornament under a heading, along the height `y`. */
  readonly underline: (x: number, y: number, width: number) => Mark[];
}

const rule = (x: number, y: number, dx: number, weight = THINNEST_LINE): Mark => ({
  kind: 'rule',
  x,
  y,
  dx,
  dy: 0,
  weight,
  ink: 1,
});

export const LOOKS: Readonly<Record<DesignName, Look>> = {
  classic: {
    align: 'centre',
    titleSize: 36,
    headingSize: 22,
    frame: FINE_FRAME,
    underline: (x, y, width) => [rule(x, y, width)],
  },
  modern: {
    align: 'left',
    titleSize: 48,
    headingSize: 26,
    frame: { radius: 0, weight: 1.25, ink: 1 },
    tabRounding: 0,
    underline: (x, y) => [
      { kind: 'rectangle', x, y: y - 2, width: 44, height: 5, radius: 0, weight: 0, ink: 1, fill: 1 },
    ],
  },
  playful: {
    align: 'centre',
    titleSize: 42,
    headingSize: 24,
    frame: { radius: 26, weight: 2.25, ink: 0.25 },
    tabRounding: 0.5,
    // Three islands, joined by a double bridge and a single one.
    underline: (x, y, width) => {
      const [first, second, third] = [x + 4.5, x + width * 0.3, x + width - 4.5];
      const island = (at: number, fill: number): Mark => ({
        kind: 'disc',
        x: at,
        y,
        radius: 3.75,
        weight: 1.25,
        ink: 1,
        fill,
      });
      const bridges = [
        rule(first, y - 1.4, second - first, 1),
        rule(first, y + 1.4, second - first, 1),
        rule(second, y, third - second, 1),
      ];
      return [...bridges, island(first, 1), island(second, 0.25), island(third, 1)];
    },
  },
  children: {
    align: 'centre',
    titleSize: 46,
    headingSize: 27,
    frame: { radius: 22, weight: 2, ink: 0.55 },
    tabRounding: 0.5,
    isForChildren: true,
    // A line of waves.
    underline: (x, y, width) => {
      const count = Math.max(1, Math.round(width / 42));
      const length = (width - 2) / count;
      return Array.from({ length: count }, (_, nth) =>
        sketch(
          'wave',
          { x: x + 1 + (nth + 0.5) * length, y, size: length / 0.9, weight: 1.5 },
          { ...GREYS, line: 0.55 },
        ),
      ).flat();
    },
  },
};
