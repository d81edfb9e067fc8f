import {
  CELL,
  centreOf,
  DOT_RADIUS,
  drawIsland,
  drawLabels,
  drawLine,
  type Layout,
  type Position,
  type Shape,
} from '@hashi-kit/scene/internal';

/** The group that shows one island or line, and what it showed last. */
interface Figure {
  readonly group: SVGGElement;
  signature?: string;
}

const TAGS = { segment: 'line', circle: 'circle', text: 'text' };
const PARTS = ['clue', 'bridge', 'guide'];

/**
 * Paints a scene into SVG. Figures are kept by their place in the picture, so that a move, or an edit that makes a new
 * layout, touches only the elements that look different.
 */
export class Painter {
  /** Each island's element, in reading order. */
  islands: SVGGElement[] = [];
  /** The element of each line that shows anything. */
  lines: (SVGGElement | undefined)[] = [];
  readonly #backdrop: Element;
  readonly #lineLayer: Element;
  readonly #islandLayer: Element;
  #figures = new Map<string, Figure>();
  #backdropSignature = '';

  constructor(layers: ArrayLike<Element>) {
    [this.#backdrop, this.#lineLayer, this.#islandLayer] = Array.from(layers);
  }

  paint(framed: Layout, position: Position): void {
    // Figures are drawn from the first cell, so that they stay as they are when row and column numbers come and go.
    const layout = { ...framed, inset: 0 };
    for (const layer of [this.#lineLayer, this.#islandLayer]) {
      setAttributes(layer, { transform: `translate(${framed.inset} ${framed.inset})` });
    }
    const { puzzle, first, second } = layout.graph;
    const stale = this.#figures;
    this.#figures = new Map();
    const figure = (key: string, look: unknown, draw: (group: SVGGElement) => void): SVGGElement => {
      const kept = stale.get(key) ?? { group: create('g') as SVGGElement };
      const signature = JSON.stringify(look);
      stale.delete(key);
      this.#figures.set(key, kept);
      if (kept.signature !== signature) draw(kept.group);
      kept.signature = signature;
      return kept.group;
    };

    const places = puzzle.islands.map((island) => Object.values(centreOf(layout, island)).join());
    this.islands = places.map((place, island) => {
      const look = position.islands?.[island];
      return figure(place, [puzzle.islands[island].clue, look], (group) => {
        const names = ['island', ...(look?.states ?? [])].join(' ');
        setAttributes(group, { class: names, part: names });
        fill(group, drawIsland(layout, island, look));
      });
    });
    this.lines = Array.from(position.lines ?? [], (look, line) =>
      look && (look.count || look.guide || look.cross || look.halo)
        ? figure(`${places[first[line]]}-${places[second[line]]}`, look, (group) =>
            fill(group, drawLine(layout, line, look)),
          )
        : undefined,
    );
    for (const { group } of stale.values()) group.remove();
    arrange(this.#islandLayer, this.islands);
    arrange(
      this.#lineLayer,
      this.lines.filter((group) => !!group),
    );
    this.#paintBackdrop(framed);
  }

  #paintBackdrop(layout: Layout): void {
    const signature = [layout.width, layout.height].join();
    if (signature === this.#backdropSignature) return;
    this.#backdropSignature = signature;
    fill(this.#backdrop, drawLabels(layout));
    // One dashed stroke a row instead of an element a dot, of which there can be 40,000.
    const path = create('path');
    const rows = Array.from({ length: layout.rows }, (_, row) => {
      return `M${layout.inset + CELL / 2} ${layout.inset + (row + 0.5) * CELL}h${(layout.cols - 0.5) * CELL}`;
    });
    setAttributes(path, {
      class: 'dot',
      d: rows.join(''),
      'stroke-width': DOT_RADIUS * 2,
      'stroke-dasharray': [0, CELL],
    });
    this.#backdrop.append(path);
  }
}

function create(tag: string): SVGElement {
  return document.createElementNS('http://www.w3.org/2000/svg', tag);
}

type AttributeValue = string | number | readonly number[] | undefined;

export function setAttributes(element: Element, attributes: Readonly<Record<string, AttributeValue>>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** Puts children in order without moving those already in place, which would lose their focus. */
function arrange(parent: Element, children: readonly Element[]): void {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

const roles = new WeakMap<Element, string>();

/** Reuses a group's elements role by role: a touch that began on one goes on only while it stays in the page. */
function fill(group: Element, shapes: readonly Shape[]): void {
  const spare = [...group.children];
  const elements = shapes.map((shape) => {
    const index = spare.findIndex((element) => roles.get(element) === shape.role);
    const element = index < 0 ? create(TAGS[shape.kind]) : spare.splice(index, 1)[0];
    roles.set(element, shape.role);
    dress(element, shape);
    return element;
  });
  for (const element of spare) element.remove();
  arrange(group, elements);
}

function dress(element: Element, shape: Shape): void {
  const names = [shape.role, ...shape.states].join(' ');
  // An island's disc takes its colours from the group, which carries the names.
  if (shape.role !== 'island') {
    setAttributes(element, { class: names, part: PARTS.includes(shape.role) ? names : undefined });
  }
  if (shape.kind === 'text') {
    setAttributes(element, { x: shape.x, y: shape.y, 'font-size': shape.size });
    if (element.textContent !== shape.text) element.textContent = shape.text;
    return;
  }
  setAttributes(element, {
    ...(shape.kind === 'circle'
      ? { cx: shape.x, cy: shape.y, r: shape.radius }
      : { x1: shape.x1, y1: shape.y1, x2: shape.x2, y2: shape.y2 }),
    'stroke-width': shape.weight,
    'stroke-dasharray': shape.dash,
  });
}
