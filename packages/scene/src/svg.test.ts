import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { drawScene } from './draw.ts';
import { layOut } from './layout.ts';
import { drawSvg, sceneToSvg } from './svg.ts';

const puzzle = puzzleOf('3..2/..../2.1.');

describe('drawSvg', () => {
  it('draws a disc and a clue for each island', () => {
    const svg = drawSvg(puzzle);
    expect(svg.match(/<circle /g)).toHaveLength(4);
    expect([...svg.matchAll(/>(\d)<\/text>/g)].map(([, clue]) => clue).join('')).toBe('3221');
  });

  it('draws a stroke for each bridge', () => {
    const svg = drawSvg(puzzle, {
      dots: false,
      bridges: [
        [0, 0, 0, 3, 2],
        [0, 0, 2, 0, 1],
      ],
    });
    expect(svg.match(/M\d/g)).toHaveLength(3);
  });

  it('leaves out the dots that bridges pass over', () => {
    expect(drawSvg(puzzle).match(/h\.01/g)).toHaveLength(8);
    expect(drawSvg(puzzle, { bridges: [[0, 0, 0, 3, 2]] }).match(/h\.01/g)).toHaveLength(6);
  });

  it.each([
    [undefined, 'width="168" height="128"'],
    [336, 'width="336" height="256"'],
    ['84mm', 'width="84mm" height="64mm"'],
  ])('keeps its proportions at a width of %s', (width, size) => {
    expect(drawSvg(puzzle, { width })).toContain(size);
  });

  it.each([0, -5, NaN, 'wide', '10" x="1'])('refuses the width %s', (width) => {
    expect(() => drawSvg(puzzle, { width })).toThrow(RangeError);
  });

  it('keeps a title as text, and drops what XML cannot hold', () => {
    const svg = drawSvg(puzzle, { title: '</title><b a="1">Tom & Zoë\u0000\ud800 🌉' });
    expect(svg).toContain('<title>&lt;/title&gt;&lt;b a=&quot;1&quot;&gt;Tom &amp; Zoë 🌉</title>');
  });

  it('needs no styles', () => {
    expect(drawSvg(puzzle, { labels: true, title: 'A' })).not.toMatch(/style|class/);
  });
});

describe('sceneToSvg', () => {
  it('takes a palette and root attributes', () => {
    const scene = drawScene(layOut(puzzle), { islands: [{ ring: 'dashed' }] });
    const svg = sceneToSvg(scene, { palette: { sea: 'none', ink: '#123456' }, attributes: { width: '100%' } });
    expect(svg).not.toContain('<rect');
    expect(svg).toContain('width="100%"');
    expect(svg).toMatch(/<g fill="none" stroke="#123456" [^>]*stroke-dasharray/);
  });
});
