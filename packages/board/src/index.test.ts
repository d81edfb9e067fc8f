import { expect, it } from 'vitest';

it('can be imported without a page, and registers nothing', async () => {
  const { HashiBoard } = await import('./index.ts');
  expect(HashiBoard.name).toBe('HashiBoard');
  expect(globalThis.customElements?.get('hashi-board')).toBeUndefined();
});
