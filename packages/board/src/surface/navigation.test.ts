import { generate } from '@hashi-kit/engine';
import { DIRECTIONS, DOWN, LEFT, puzzleOf, RIGHT, UP } from '@hashi-kit/engine/internal/rules';
import { layOut } from '@hashi-kit/scene/internal';
import { describe, expect, it } from 'vitest';
import { islandToward } from './navigation.ts';

describe('arrow keys', () => {
  it('go to the neighbour, else to the nearest island on that side, else nowhere', () => {
    const layout = layOut(puzzleOf('2...1/...../.1.../1....'));
    const moves = [islandToward(layout, 0, DOWN), islandToward(layout, 3, RIGHT), islandToward(layout, 0, UP)];
    expect(moves).toEqual([3, 2, 0]);
  });

  it('follow the picture when the board is turned', () => {
    const layout = layOut(puzzleOf('2.1/.../1..'), { turned: true });
    expect([islandToward(layout, 0, DOWN), islandToward(layout, 0, LEFT)]).toEqual([1, 2]);
  });

  it.each([false, true])('reach every island (turned: %s)', (turned) => {
    const made = generate({ level: 'hard', seed: 1 });
    const layout = layOut(made.ok ? made.value : expect.fail(made.error.message), { turned });
    const reached = new Set([0]);
    for (const island of reached) for (const way of DIRECTIONS) reached.add(islandToward(layout, island, way));
    expect(reached.size).toBe(layout.graph.islandCount);
  });
});
