import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawLine, drawScene } from './draw.ts';
import { layOut } from './layout.ts';
import type { Scene, Segment } from './shapes.ts';
import { anyPuzzle } from './testing/puzzles.ts';

const textsOf = (scene: Scene, role: string) =>
  scene.shapes.flatMap((shape) => (shape.kind === 'text' && shape.role === role ? [shape.text] : []));

describe('drawScene', () => {
  const layout = layOut(puzzleOf('3..2/..../2.?.'));

  it('draws clues in reading order, and a dot on each cell of water', () => {
    const scene = drawScene(layout);
    expect(textsOf(scene, 'clue')).toEqual(['3', '2', '2', '?']);
    expect(scene.shapes.filter(({ role }) => role === 'dot')).toHaveLength(8);
    expect(drawScene(layout, {}, { dots: false }).shapes.some(({ role }) => role === 'dot')).toBe(false);
  });

  it('numbers columns and rows from 1', () => {
    expect(textsOf(drawScene(layOut(puzzleOf('1.1/...'), { labels: true })), 'label').join('')).toBe('12312');
  });

  it('draws a double as two parallel strokes behind the islands', () => {
    const [upper, lower] = drawLine(layout, 0, { count: 2 }) as Segment[];
    expect([upper.x1, upper.x2, upper.y2]).toEqual([lower.x1, lower.x2, upper.y1]);
    expect(lower.y1 - upper.y1).toBeGreaterThan(upper.weight * 2);
    const roles = drawScene(layout, { lines: [{ count: 2 }] }).shapes.map(({ role }) => role);
    expect(roles.lastIndexOf('bridge')).toBeLessThan(roles.indexOf('island'));
  });

  it('keeps every disc and ring inside the picture', async () => {
    await fc.assert(
      fc.property(anyPuzzle, fc.boolean(), (puzzle, turned) => {
        const islands = puzzle.islands.map(() => ({ ring: 'solid' as const, halo: true }));
        const { width, height, shapes } = drawScene(layOut(puzzle, { turned }), { islands });
        for (const shape of shapes.filter((shape) => shape.kind === 'circle')) {
          const room = Math.min(shape.x, shape.y, width - shape.x, height - shape.y);
          expect(room).toBeGreaterThanOrEqual(shape.radius + shape.weight / 2);
        }
      }),
    );
  });
});
