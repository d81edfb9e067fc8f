import { LEVELS } from '@hashi-kit/engine';
import { rankOf } from '@hashi-kit/engine/internal/deduce';
import type { Job } from '../../layout/design.ts';
import type { Mark, Point } from '../../layout/page.ts';
import type { Assessed } from '../../input/puzzles/puzzle.ts';
import { THINNEST_LINE } from '../../input/settings/printers.ts';

/** From the middle of one island of the gauge to the next, in radii. */
const PITCH = 3.4;

export function gaugeWidth({ settings }: Job, radius: number): number {
  return ((LEVELS[settings.ladder].length - 1) * PITCH + 2) * radius;
}

/** A row of islands, one for each level, filled and bridged as far as this one. The point is its left end. */
export function levelGauge({ settings }: Job, level: Assessed['level'], { x, y }: Point, radius: number): Mark[] {
  const levels = LEVELS[settings.ladder];
  const rank = rankOf(level, settings.ladder);
  if (rank === levels.length) return [];
  const stroke = { weight: Math.max(THINNEST_LINE, radius / 6), ink: 1 };
  const discs = levels.map((_, index): Mark => {
    const fill = index <= rank ? 1 : 0;
    return { kind: 'disc', x: x + radius + index * PITCH * radius, y, radius, fill, ...stroke };
  });
  return rank === 0
    ? discs
    : [{ kind: 'rule', x: x + radius, y, dx: rank * PITCH * radius, dy: 0, ...stroke }, ...discs];
}
