// What the cover designs draw with.
import type { Bridge } from '@hashi-kit/engine';
import type { Image } from '../../input/assets/image.ts';
import type { Box, Disc, Rectangle, Layer, Mark, Picture, Point, Shape, Text } from '../../layout/page.ts';
import { type Align, CAP_HEIGHT, clearSpacing, fitLines, line } from '../../layout/text.ts';
import type { Network } from '../../input/puzzles/network.ts';
import type { PaletteName } from '../../input/settings/cover.ts';
import { LEAST_DPI, SMALLEST_TYPE } from '../../input/settings/printers.ts';
import { POINTS_PER_INCH } from '../../input/settings/trims.ts';
import type { Face } from '../../layout/type/faces.ts';
import type { Typesetter } from '../../layout/type/typesetter.ts';
import { shapeOf } from '../../layout/sketches.ts';
import type { Content } from './content.ts';
import type { Palette } from './palette.ts';
import { bottomOf, type Sheet } from '../../layout/cover-sheet.ts';

export interface Canvas {
  readonly type: Typesetter;
  readonly sheet: Sheet;
  readonly palette: Palette;
  readonly content: Content;
  /** Designs are measured for 6 × 9 in. This scales their lengths to the trim. */
  readonly unit: number;
}

export interface CoverDesign {
  readonly palette: PaletteName;
  /** Painted over the plain background of the whole sheet. */
  readonly backdrop?: (canvas: Canvas) => Mark[];
  /** The colour along the foot of the sheet, if it is not the background's. */
  readonly foot?: (palette: Palette) => string;
  /** Where the spine's text must end, if the backdrop takes the foot of the spine. */
  readonly spineEnd?: (canvas: Canvas) => number;
  /** The corners of the cards on the back, in units. */
  readonly rounding: number;
  /** Draws the front. `area` is inside the safe margins. */
  readonly front: (canvas: Canvas, area: Box) => Layer[];
}

export const layer = (marks: readonly Mark[]): Layer => ({ x: 0, y: 0, scale: 1, marks });
export const backgroundLayer = (marks: readonly Mark[]): Layer => ({ ...layer(marks), background: true });

export function block(box: Box, fill: string | number, radius = 0): Rectangle {
  return { kind: 'rectangle', ...box, radius, weight: 0, ink: fill, fill };
}

export function disc({ x, y }: Point, radius: number, fill: string, weight = 0, ink = fill): Disc {
  return { kind: 'disc', x, y, radius, fill, weight, ink };
}

/** A filled outline through points, or along curves where a step has six numbers. */
export function outline(steps: readonly (readonly number[])[], ink: string): Shape {
  return shapeOf([steps], { weight: 0, ink, fill: ink });
}

export interface Lettering {
  readonly face: Face;
  /** The largest size. The text is made smaller until it fits. */
  readonly size: number;
  readonly ink: string;
  /** The colour behind it, for preflight's check of contrast. */
  readonly over?: string;
  readonly align?: Align;
  /** From one baseline to the next, in ems. */
  readonly spacing?: number;
  readonly tracking?: number;
  /** Where in its box the text stands: 0 at the top, 0.5 in the middle, 1 at the foot. */
  readonly anchor?: number;
}

export interface Lettered {
  readonly marks: readonly Text[];
  /** From the top of the first line's capitals to the last baseline. Both are at the anchor if the text is empty. */
  readonly top: number;
  readonly bottom: number;
  readonly width: number;
}

export function letter(canvas: Canvas, text: string, lettering: Lettering, box: Box): Lettered {
  const { face, size, ink, over, align, tracking, anchor = 0 } = lettering;
  const spacing = Math.max(lettering.spacing ?? 1.25, clearSpacing(canvas, text, face));
  const wanted = { face, size, leading: size * spacing, tracking, ink };
  const least = Math.max(SMALLEST_TYPE, size * 0.2);
  // A box that is one line high need only hold the letters, and not the space between lines.
  const room = box.height <= size ? box.height * spacing : box.height;
  const { lines, shortened, style } = fitLines(canvas, text, wanted, box.width, room, least);
  const capitals = style.size * CAP_HEIGHT;
  const height = lines.length === 0 ? 0 : capitals + (lines.length - 1) * style.leading;
  const top = box.y + (box.height - height) * anchor;
  const marks = lines
    .flatMap((shown, index) =>
      line(canvas, shown, style, { x: box.x, width: box.width + 0.01, align }, top + capitals + index * style.leading),
    )
    .map((mark, index) => ({ ...mark, over, shortened: shortened && index + 1 === lines.length }));
  return {
    marks,
    top,
    bottom: top + height,
    width: Math.max(0, ...lines.map((shown) => canvas.type.widthOf(shown, style))),
  };
}

/** Sets texts one under another from the top of a box, or one over another from its foot. An empty text takes no room. */
export function column(
  canvas: Canvas,
  box: Box,
  from: 'top' | 'foot',
  texts: readonly (Lettering & { text: string; height: number; gap: number })[],
): { marks: Text[]; edge: number } {
  const marks: Text[] = [];
  let edge = from === 'top' ? box.y : bottomOf(box);
  for (const { text, height, gap, ...lettering } of texts) {
    if (!text.trim()) continue;
    const space = marks.length > 0 ? gap : 0;
    const y = from === 'top' ? edge + space : edge - space - height;
    const set = letter(canvas, text, { ...lettering, anchor: Number(from === 'foot') }, { ...box, y, height });
    marks.push(...set.marks);
    edge = from === 'top' ? set.bottom : set.top;
  }
  return { marks, edge };
}

/** The logo, whole, at the foot of a box. It is never enlarged past the size at which it prints sharply. */
export function logoIn(image: Image, box: Box, align: 0 | 0.5 | 1, behind: string): Picture {
  const scale = Math.min(POINTS_PER_INCH / LEAST_DPI, box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return {
    kind: 'picture',
    x: box.x + (box.width - width) * align,
    y: bottomOf(box) - height,
    width,
    height,
    image,
    behind,
  };
}

export interface NetworkStyle {
  /** An island's radius as a share of the distance to the next, and the most that it may be. */
  readonly radius: number;
  readonly largest: number;
  /** The weight of a bridge and of an island's outline, as shares of the radius. */
  readonly bridgeWeight: number;
  readonly outlineWeight: number;
  /** Undefined leaves the bridge out, as in a puzzle that is not finished. */
  readonly bridge: (bridge: Bridge) => string | undefined;
  readonly island: (island: Network['islands'][number]) => { fill: string; ink: string; outline?: string };
  readonly face: Face;
  /** The colour of lines along the rows and columns, if there are any. */
  readonly grid?: string;
}

/** A network in the middle of a box, with its outer islands at the box's edges as far as that keeps it in proportion. */
export function drawNetwork(canvas: Canvas, network: Network, box: Box, style: NetworkStyle): Mark[] {
  const { cols, rows } = network;
  const pitchFor = (length: number, count: number): number => length / (count - 1 + 2 * style.radius);
  const pitch = Math.min(pitchFor(box.width, cols), pitchFor(box.height, rows));
  const reach = Math.min(style.largest, pitch * style.radius);
  const radius = reach / (1 + style.outlineWeight / 2);
  const spread = (length: number, count: number): number =>
    Math.min(pitch * 1.35, (length - 2 * reach) / Math.max(1, count - 1));
  const [across, down] = [spread(box.width, cols), spread(box.height, rows)];
  const at = (row: number, col: number): Point => ({
    x: box.x + box.width / 2 + (col - (cols - 1) / 2) * across,
    y: box.y + box.height / 2 + (row - (rows - 1) / 2) * down,
  });

  const rule = (from: Point, to: Point, weight: number, ink: string, offset = 0): Mark => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { kind: 'rule', x: from.x + (dy ? offset : 0), y: from.y + (dx ? offset : 0), dx, dy, weight, ink };
  };
  const { grid } = style;
  const gridLines =
    grid === undefined
      ? []
      : [
          ...Array.from({ length: rows }, (_, row) => rule(at(row, 0), at(row, cols - 1), 0.75, grid)),
          ...Array.from({ length: cols }, (_, col) => rule(at(0, col), at(rows - 1, col), 0.75, grid)),
        ];
  const weight = Math.max(0.75, radius * style.bridgeWeight);
  const bridges = network.bridges.flatMap((bridge) => {
    const [r1, c1, r2, c2, count] = bridge;
    const ink = style.bridge(bridge);
    const apart = weight / 2 + radius * 0.13;
    return ink
      ? (count === 1 ? [0] : [-apart, apart]).map((offset) => rule(at(r1, c1), at(r2, c2), weight, ink, offset))
      : [];
  });
  const islands = network.islands.flatMap((island) => {
    const { fill, ink, outline: edge } = style.island(island);
    const centre = at(island.row, island.col);
    const digit = { face: style.face, size: radius * 1.25, leading: radius, ink };
    const clue = line(
      canvas,
      String(island.clue),
      digit,
      { x: centre.x - radius, width: 2 * radius, align: 'centre' },
      centre.y + digit.size * 0.355,
    );
    return [disc(centre, radius, fill, edge ? Math.max(0.75, radius * style.outlineWeight) : 0, edge), ...clue];
  });
  return [...gridLines, ...bridges, ...islands];
}

/** How many rows of a network with so many columns fill a box best. */
export function rowsFor(box: Box, cols: number): number {
  return Math.max(2, Math.min(6, Math.round((box.height / box.width) * (cols - 0.3) + 0.3)));
}
