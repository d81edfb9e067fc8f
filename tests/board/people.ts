// Seeded people with fingers that miss the middle, wander and arc, who know only what How to play tells them.
import { generate, type GenerateOptions, type Puzzle, solve } from '@hashi-kit/engine';
import { findingHint } from '@hashi-kit/engine/internal/grade';
import { buildGraph, countsOf, finish, otherEnd } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { fingersOn, islandSpots, PHONE, type Spot } from './phone.ts';
import { SCRIPT, type useSite } from './site.ts';

export const ARTICLE = '<div style="height: 3000px"></div>';
const RECORDER = `<script>window.moves = []; addEventListener('hashi-change', ({ detail }) => moves.push(detail.bridge))</script>`;
export const movesOn = (page: Page) => page.evaluate<number[][]>('moves');

export function puzzleFor(options: GenerateOptions) {
  const made = generate(options);
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
}

/** Gives numbers from a range, the same ones for the same seed. */
export async function dice(seed: number) {
  const rolls = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 5000 });
  return (from: number, to: number) => from + (rolls.pop()! / 10_000) * (to - from);
}

export type Roll = Awaited<ReturnType<typeof dice>>;

export async function openArticle(
  site: ReturnType<typeof useSite>,
  attributes: string,
  above = '',
  device: BrowserContextOptions = PHONE,
) {
  const body = `<style>h1 { display: none }</style>${RECORDER}${above}<hashi-board ${attributes}></hashi-board>${ARTICLE}${SCRIPT}`;
  const page = await site.open(body, device);
  await page.locator('[part~=island]').first().waitFor({ state: 'attached' });
  return { page, ...(await fingersOn(page)) };
}

/** Where the islands are, how wide a cell is, and a spot that misses another by up to so many cells each way. */
export async function sizeUp(page: Page, puzzle: Puzzle, roll: Roll) {
  const cell = (await page.locator('[part=board] > svg').boundingBox())!.width / (puzzle.width + 0.2);
  const near = ({ x, y }: Spot, reach = 0.3): Spot => ({
    x: x + roll(-reach, reach) * cell,
    y: y + roll(-reach, reach) * cell,
  });
  return { spots: await islandSpots(page), cell, near };
}

export const ORDERS = ['network', 'hints', 'random'] as const;

/** The solution as pairs of islands, one pair for each bridge. */
export function pairsOf(puzzle: Puzzle, order: (typeof ORDERS)[number], roll: Roll): [number, number][] {
  const graph = buildGraph(puzzle);
  const solution = countsOf(graph, solve(puzzle).solutions[0]);
  const counts = solution.map(() => 0);
  const pairs: [number, number][] = [];
  const build = (line: number, from = (roll(0, 1) < 0.5 ? graph.first : graph.second)[line]) => {
    counts[line]++;
    pairs.push([from, otherEnd(graph, line, from)]);
  };
  const any = (lines: readonly number[]) => {
    const open = lines.filter((line) => counts[line] < solution[line]);
    return open.at(Math.floor(roll(0, open.length)));
  };
  for (let line; (line = any([...counts.keys()])) !== undefined;) {
    const here = pairs.at(-1)?.[1] ?? 0;
    const onward = order === 'network' ? any(graph.linesAt[here]) : undefined;
    if (onward !== undefined) build(onward, here);
    else build(order === 'hints' ? finish(findingHint(graph, counts, solution))!.line : line);
  }
  return pairs;
}

/** The islands to tap for these pairs. Under `keep`, a player lets go of one island before starting from another. */
export function tapsFor(pairs: [number, number][], tapping: string): number[] {
  if (tapping === 'pairs') return pairs.flat();
  return pairs.flatMap(([from, to], at) => {
    const held = pairs[at - 1]?.[0];
    return held === from ? [to] : held === undefined ? [from, to] : [held, from, to];
  });
}

/** What `movesOn` gives if these pairs, and nothing else, are built. */
export function movesFor({ islands }: Puzzle, pairs: [number, number][]): number[][] {
  const lines = pairs.map((pair) =>
    pair.toSorted((a, b) => a - b).flatMap((end) => [islands[end].row, islands[end].col]),
  );
  return lines.map((line, at) => [
    ...line,
    lines.slice(0, at + 1).filter((other) => other.join() === line.join()).length,
  ]);
}
