import { type Graph, otherEnd } from '@hashi-kit/engine/internal/rules';
import type { HashiSurface } from '../surface/surface.ts';

/** In milliseconds. A win has run its course before the results cover the board. */
const GROW_MS = 160;
const WAVE_MS = 850;
const GLOW_MS = 550;

function mayMove(): boolean {
  return !matchMedia('(prefers-reduced-motion)').matches;
}

/** Grows a line's newest bridge from a share of the way along it: 0 or 1 for an end, 0.5 for the middle. */
export function growBridge(surface: HashiSurface, line: number, origin: number): void {
  const stroke = surface.bridgeElements(line).at(-1);
  if (!stroke || !mayMove()) return;
  const length = stroke.getTotalLength();
  const dashes = [`0 ${origin * length} 0 ${length}`, `0 0 ${length} ${length}`];
  stroke.animate({ strokeDasharray: dashes }, { duration: GROW_MS, easing: 'ease-out' });
}

/** Sends a glow through the whole network, outward from the last bridge. */
export function celebrate(surface: HashiSurface, graph: Graph, lastLine: number): void {
  if (!mayMove()) return;
  const steps = new Map([graph.first[lastLine], graph.second[lastLine]].map((island) => [island, 0]));
  for (const [island, step] of steps) {
    for (const line of graph.linesAt[island]) {
      const next = otherEnd(graph, line, island);
      if (!steps.has(next) && surface.bridgeElements(line).length > 0) steps.set(next, step + 1);
    }
  }
  const pace = Math.min(120, WAVE_MS / Math.max(...steps.values()));
  const colour = getComputedStyle(surface).getPropertyValue('--hint');
  const glow = (element: Element | undefined, island: number): unknown =>
    element?.animate([{ offset: 0.35, fill: colour, stroke: colour }], {
      duration: GLOW_MS,
      delay: steps.get(island)! * pace,
    });
  for (const island of steps.keys()) glow(surface.islandElement(island), island);
  graph.first.forEach((island, line) => {
    for (const stroke of surface.bridgeElements(line)) glow(stroke, island);
  });
}
