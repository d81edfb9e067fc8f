import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Block, heightOf, justify, paginate } from './flow.ts';

const draw = () => [];
const block = fc.record({
  height: fc.integer({ min: 1, max: 100 }),
  gap: fc.nat(20),
  stretch: fc.nat(30),
  keep: fc.boolean(),
  draw: fc.constant(draw),
});

test('every block is placed, in order, and no page overflows even when it is filled out', async () => {
  await fc.assert(
    fc.property(fc.array(block), (blocks) => {
      const pages = paginate(blocks, 100);
      expect(pages.flat()).toEqual(blocks);
      for (const page of pages) expect(justify(page, 100).height).toBeLessThan(100.001);
    }),
  );
});

test('blocks that keep together move to the next page together', () => {
  const blocks: Block[] = [50, 30, 30].map((height, index) => ({ height, keep: index === 1, draw }));
  expect(paginate(blocks, 100).map(heightOf)).toEqual([50, 60]);
});
