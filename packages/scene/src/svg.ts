import type { Bridge, Puzzle } from '@hashi-kit/engine/rules';
import { countsOf } from '@hashi-kit/engine/internal/rules';
import { drawScene } from './draw.ts';
import { hitTest } from './hit.ts';
import { layOut } from './layout.ts';
import { type Attributes, element, escapeMarkup } from './markup.ts';
import { bridgesPosition } from './position.ts';
import type { Role, Scene, Shape } from './shapes.ts';

export interface SvgOptions {
  /** Bridges to draw, such as a solution. */
  readonly bridges?: readonly Bridge[];
  /** The picture's accessible name. */
  readonly title?: string;
  /** A faint dot at each grid point of water. On by default. */
  readonly dots?: boolean;
  /** Row and column numbers. Off by default. */
  readonly labels?: boolean;
  /** In pixels, or a length with its unit, such as `'80mm'`. The height follows. By default a cell is 40 pixels. */
  readonly width?: number | string;
}

/** Draws a puzzle in black on white. The SVG has no styles or scripts, so it can stand in any page. */
export function drawSvg(puzzle: Puzzle, { bridges = [], title, dots, labels, width }: SvgOptions = {}): string {
  const layout = layOut(puzzle, { labels });
  const scene = drawScene(layout, bridgesPosition(layout.graph, bridges), { dots });
  const counts = countsOf(layout.graph, bridges);
  // A dot would show between the two bridges of a double.
  const isUnderBridge = (shape: Shape): boolean => {
    const hit = bridges.length > 0 && shape.kind === 'circle' && shape.role === 'dot' && hitTest(layout, shape, counts);
    return !!hit && hit.kind === 'line' && counts[hit.line] > 0;
  };
  return sceneToSvg({ ...scene, shapes: scene.shapes.filter((shape) => !isUnderBridge(shape)) }, { title, width });
}

export interface Palette {
  /** The background, or `none`. */
  readonly sea: string;
  /** The inside of an island. */
  readonly island: string;
  /** Clues, outlines and bridges. */
  readonly ink: string;
  /** Dots, labels and guides. */
  readonly faint: string;
  readonly halo: string;
}

const BLACK_ON_WHITE: Palette = { sea: '#fff', island: '#fff', ink: '#111', faint: '#767676', halo: '#e4e4e4' };
const FONTS = 'Inter,Helvetica,Arial,sans-serif';

export interface SceneSvgOptions extends Pick<SvgOptions, 'title' | 'width'> {
  readonly palette?: Partial<Palette>;
  /** For the root element; they win over the ones it would get. */
  readonly attributes?: Attributes;
}

/** Uses presentation attributes only, because a strict content security policy drops styles. */
export function sceneToSvg(scene: Scene, { title, width, palette, attributes }: SceneSvgOptions = {}): string {
  const colours = { ...BLACK_ON_WHITE, ...palette };
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${scene.width} ${scene.height}`,
    ...sizeOf(scene, width ?? scene.width),
    role: 'img',
    'font-family': FONTS,
    'text-anchor': 'middle',
    ...attributes,
  };
  const parts = [
    title ? element('title', {}, escapeMarkup(title)) : '',
    colours.sea === 'none' ? '' : element('rect', { width: scene.width, height: scene.height, fill: colours.sea }),
    ...runsOf(scene.shapes).map((run) => paintRun(run, colours)),
  ];
  return element('svg', root, parts.join(''));
}

function sizeOf(scene: Scene, width: number | string): Attributes {
  const [, digits, unit] = /^(\d*\.?\d+)(px|mm|cm|in|pt|pc|em|)$/.exec(String(width)) ?? [];
  if (!(Number(digits) > 0)) throw new RangeError(`The width "${width}" is not a length, such as 400 or "80mm".`);
  return { width: digits + unit, height: round((Number(digits) * scene.height) / scene.width) + unit };
}

/** Splits shapes into runs that are painted alike, so that each run states its paint once. */
function runsOf(shapes: readonly Shape[]): Shape[][] {
  const runs: Shape[][] = [];
  let lastLook = '';
  for (const shape of shapes) {
    const measures = shape.kind === 'text' ? [shape.size] : [shape.weight, shape.dash];
    const look = [shape.kind, shape.role, ...measures].join();
    if (look === lastLook) runs[runs.length - 1].push(shape);
    else runs.push([shape]);
    lastLook = look;
  }
  return runs;
}

function paintRun(run: readonly Shape[], colours: Palette): string {
  const [first] = run;
  const colour = colourOf(first.role, colours);
  const marks = run.map(markOf).join('');
  if (first.kind === 'text') {
    const weight = first.role === 'clue' ? 600 : undefined;
    return element('g', { fill: colour, 'font-size': first.size, 'font-weight': weight }, marks);
  }
  const stroke = { stroke: colour, 'stroke-width': first.weight, 'stroke-dasharray': first.dash?.join(' ') };
  if (first.kind === 'segment') return element('path', { ...stroke, d: marks });
  if (first.role === 'dot') {
    return element('path', { stroke: colour, 'stroke-width': first.radius * 2, 'stroke-linecap': 'round', d: marks });
  }
  if (first.weight === 0) return element('g', { fill: colour }, marks);
  return element('g', { fill: first.role === 'ring' ? 'none' : colours.island, ...stroke }, marks);
}

/** A shape's place: path data for strokes and dots, which are many, and an element for the rest. */
function markOf(shape: Shape): string {
  if (shape.kind === 'segment') return `M${[shape.x1, shape.y1, shape.x2, shape.y2].map(round).join(' ')}`;
  const [x, y] = [round(shape.x), round(shape.y)];
  if (shape.kind === 'text') return element('text', { x, y }, escapeMarkup(shape.text));
  // Some renderers drop a stroke of no length.
  return shape.role === 'dot' ? `M${x} ${y}h.01` : element('circle', { cx: x, cy: y, r: shape.radius });
}

function colourOf(role: Role, colours: Palette): string {
  if (role === 'halo') return colours.halo;
  return role === 'dot' || role === 'label' || role === 'guide' ? colours.faint : colours.ink;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
