import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

it('can be imported without a page, and registers nothing until asked', async () => {
  const define = vi.fn();
  vi.stubGlobal('customElements', { define, get: () => undefined });
  const { defineBoard, HashiBoard } = await import('./index.ts');
  expect(HashiBoard.name).toBe('HashiBoard');
  expect(define).not.toHaveBeenCalled();
  defineBoard();
  expect(define).toHaveBeenCalledWith('hashi-board', HashiBoard);
});
