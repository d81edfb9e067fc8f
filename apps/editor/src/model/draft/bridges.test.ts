import { describe, expect, it } from 'vitest';
import { cell, draftFrom, made, refusal, rowsOf } from '../../testing/drafts.ts';
import { drawBridge, islandToward } from './bridges.ts';
import { readyToDraw } from './drawing.ts';

describe('drawBridge', () => {
  it('makes its ends, and steps through one, two and none with the clues following', () => {
    let draft = draftFrom('...');
    const seen = [1, 2, 3].map(() => rowsOf((draft = made(drawBridge(draft, cell(0, 2), cell(0, 0))))));
    expect(seen).toEqual(['1.1', '2.2', '?.?']);
  });

  it('runs through the islands in its way', () => {
    expect(rowsOf(drawBridge(draftFrom('..?..'), cell(0, 0), cell(0, 4)))).toBe('1.2.1');
  });

  it('takes nothing from a double that it runs beyond, or stops short on', () => {
    const draft = draftFrom('2...2..', { bridges: [[0, 0, 0, 4, 2]] });
    expect(rowsOf(drawBridge(draft, cell(0, 0), cell(0, 6)))).toBe('2...3.1');
    expect(rowsOf(drawBridge(draft, cell(0, 0), cell(0, 2)))).toBe('2.4.2..');
  });

  it('branches from the middle of a bridge', () => {
    const draft = draftFrom('2...2/...../.....', { bridges: [[0, 0, 0, 4, 2]] });
    expect(rowsOf(drawBridge(draft, cell(0, 2), cell(2, 2)))).toBe('2.5.2/...../..1..');
  });

  it('never changes typed clues that the drawing does not meet', () => {
    let draft = draftFrom('2.?/.../3..');
    const seen = [1, 2, 3].map(() => rowsOf((draft = made(drawBridge(draft, cell(0, 0), cell(0, 2))))));
    expect(seen).toEqual(new Array(3).fill('2.?/.../3..'));
  });

  it('refuses to cross, and to change a locked clue', () => {
    const draft = draftFrom('.../1.1/...', { bridges: [[1, 0, 1, 2, 1]], locked: [cell(1, 0)] });
    expect(refusal(drawBridge(draft, cell(0, 1), cell(2, 1)))).toBe('crossing');
    expect(refusal(drawBridge(draft, cell(1, 0), cell(1, 2)))).toBe('locked');
  });
});

describe('islandToward', () => {
  it('reaches the nearest island, if there is one', () => {
    const draft = draftFrom('?.?.?');
    expect(made(islandToward(draft, cell(0, 4), cell(0, -1)))).toEqual(cell(0, 2));
    expect(refusal(islandToward(draft, cell(0, 4), cell(0, 1)))).toBe('no-island');
    expect(refusal(islandToward(draft, cell(0, 1), cell(0, 1)))).toBe('no-island');
  });
});

describe('readyToDraw', () => {
  const solution = [
    [0, 0, 0, 2, 1],
    [0, 2, 0, 4, 2],
  ] as const;

  it('starts typed clues from their solution, so that one more bridge adds one to each end', () => {
    expect(rowsOf(drawBridge(readyToDraw(draftFrom('1.3.2'), solution), cell(0, 0), cell(0, 2)))).toBe('2.4.2');
  });

  it('keeps a drawing in progress among blank islands', () => {
    const draft = draftFrom('1.3.?', { bridges: [[0, 0, 0, 2, 1]] });
    expect(readyToDraw(draft, solution)).toBe(draft);
  });

  it('leaves blank islands unjoined', () => {
    expect(readyToDraw(draftFrom('?.?.?'), solution).bridges).toEqual([]);
  });
});
