import { generate, LEVELS, solve, writeCode } from '@hashi-kit/engine';
import { findingHint } from '@hashi-kit/engine/internal/grade';
import { buildGraph, countsOf, finish } from '@hashi-kit/engine/internal/rules';
import { frameSentence, hintFrames, inLanguage } from '@hashi-kit/engine/internal/text';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { messagesIn } from '../../packages/board/src/locales/messages.ts';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { choose, onBoard, SCRIPT, useSite } from './site.ts';

const site = useSite();
const PHONE = { viewport: { width: 360, height: 640 } };
const CRAZY = '10x14:3b4a3b1b1b1a3b23j2a4b2b2j2b2a4a3a2j4b2a3a2j1a3e1d2a3e11d2a1m2a3b4a3a';
const board = (puzzle = EIGHT) => `<hashi-board puzzle="${puzzle}"></hashi-board>${SCRIPT}`;

const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja'] as const;
/** One game in each language. HINT_GAMES=20 plays 20 at every level in every language. */
const GAMES = LANGUAGES.flatMap((language, nth) =>
  (process.env.HINT_GAMES ? LEVELS.standard : [LEVELS.standard[nth]]).flatMap((level) =>
    Array.from({ length: Number(process.env.HINT_GAMES ?? 1) }, (_, seed) => [language, level, seed] as const),
  ),
);

/** Wins by hints alone, and looks at every frame of each. */
async function playByHints(puzzle: string, language: string) {
  const locale = language === 'en' ? '' : `<script src="/locales/${language}.js"></script>`;
  const page = await site.open(`<div lang="${language}">${locale}${board(puzzle)}</div>`, {
    ...PHONE,
    reducedMotion: 'reduce',
  });
  await page.getByRole('button', { name: messagesIn(language)['action.hint'] }).waitFor();
  return onBoard(page, async (element) => {
    const all = (selector: string) => [...element.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
    const boxes = (selector: string) => all(selector).map((each) => each.getBoundingClientRect());
    const places = new Set<string>();
    let [frames, hidden, overflowing] = [0, 0, 0];
    const look = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      places.add(JSON.stringify(boxes('[part=board] .clue, hashi-controls > :nth-last-child(2)')));
      const [box] = all('[part=hint]');
      if (!box) return;
      frames++;
      if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) overflowing++;
      const words = box.getBoundingClientRect();
      hidden += boxes('circle.letter').filter(
        ({ x, y, width, height }) =>
          x + width / 2 > words.left && y + height / 2 > words.top && y + height / 2 < words.bottom,
      ).length;
    };
    while (element.status !== 'won') {
      await look();
      await element.hint();
      await element.hint();
      await look();
      for (let next; (next = all('.count + :not([aria-disabled])')[0]); await look()) next.click();
      await element.hint();
    }
    return { places: places.size, frames, hidden, overflowing };
  });
}

describe('a hint on a phone', () => {
  it('has room for every sentence of 20 puzzles at each level, in every language', async () => {
    const frames = LEVELS.standard.flatMap((level) =>
      Array.from({ length: 20 }, (_, seed) => {
        const made = generate({ level, seed });
        if (!made.ok) throw new Error(made.error.message);
        const graph = buildGraph(made.value);
        const solution = countsOf(graph, solve(made.value).solutions[0]);
        const counts = solution.map(() => 0);
        const all = [];
        for (let hint; (hint = finish(findingHint(graph, counts, solution))); counts[hint.line] = hint.count)
          all.push(...hintFrames(graph, counts, hint.trace!));
        expect(counts, writeCode(made.value)).toEqual(solution);
        return all;
      }).flat(),
    );
    const sentences = LANGUAGES.flatMap((language) => {
      const t = inLanguage(language);
      return [...new Set(frames.map((frame) => `${t(`technique.${frame.technique}`)}|${frameSentence(frame, t)}`))];
    });

    const page = await site.open(board(CRAZY), PHONE);
    await choose(page, 'Hint', 'Why?');
    // Playing each hint would take minutes, so copies of the real box are given the words and laid out at once.
    const misfits = await page.locator('[part=hint]').evaluate((box, texts) => {
      const copies = texts.map((text) => {
        const copy = box.cloneNode(true) as HTMLElement;
        [copy.querySelector('b')!.textContent, copy.querySelector('span')!.textContent] = text.split('|');
        return copy;
      });
      box.after(...copies);
      return copies
        .filter(
          (copy) =>
            copy.scrollWidth > copy.clientWidth || copy.scrollHeight > copy.clientHeight || copy.offsetHeight > 100,
        )
        .map((copy) => copy.textContent);
    }, sentences);
    expect(sentences.length).toBeGreaterThan(500);
    expect(misfits).toEqual([]);
  });

  it('moves no island and no Hint button, and hides no letter, in any frame of a whole game', async () => {
    const seen = await playByHints(CRAZY, 'en');
    expect(seen).toMatchObject({ places: 1, hidden: 0, overflowing: 0 });
    expect(seen.frames).toBeGreaterThan(45);
  });

  it.each(GAMES)('is as steady in %s, in %s game %i', async (language, level, seed) => {
    const made = generate({ level, seed });
    if (!made.ok) throw new Error(made.error.message);
    const seen = await playByHints(writeCode(made.value), language);
    expect(seen).toMatchObject({ places: 1, hidden: 0, overflowing: 0 });
    expect(seen.frames).toBeGreaterThanOrEqual(made.value.islands.length - 1);
  });

  it('brings every island that it names into view on a zoomed board', async () => {
    const made = generate({ level: 'hard', width: 18, height: 18, seed: 1 });
    if (!made.ok) throw new Error(made.error.message);
    const page = await site.open(board(writeCode(made.value)), { ...PHONE, reducedMotion: 'reduce' });
    await choose(page, 'Zoom in', 'Zoom in', 'Zoom in', 'Zoom in');
    const seen = await onBoard(page, async (element) => {
      const boxes = (selector: string) =>
        [...element.shadowRoot!.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
      const letters = { shown: 0, hidden: 0 };
      for (let press = 0; press < 120; press++) {
        await element.hint();
        await new Promise((resolve) => setTimeout(resolve));
        const [[room], [words]] = [boxes('[part=board]'), boxes('[part=hint]')];
        for (const { left, right, top, bottom } of boxes('circle.letter')) {
          const isInRoom = left >= room.left && right <= room.right && top >= room.top && bottom <= room.bottom;
          letters[
            isInRoom && (top >= words.bottom - 2 || bottom <= words.top + 2 || right <= words.left) ? 'shown' : 'hidden'
          ]++;
        }
      }
      return letters;
    });
    expect([seen.hidden, seen.shown > 100]).toEqual([0, true]);
  });

  it("uses a host's wording of a step, and tells a screen reader where the letters are", async () => {
    const page = await site.open(board(), PHONE);
    await onBoard(page, (element) => void (element.messages = { 'step.floor.plain': '{island} is short: {result}!' }));
    await choose(page, 'Hint', 'Why?');
    await expect
      .poll(() => page.getByRole('status').innerText())
      .toMatch(/^A is short: at least one bridge to B! A: the 3 at row 1, column 1\. B: /);
  });
});

describe('a lesson', () => {
  /** Does as the lesson says until it offers to continue. */
  async function follow(page: Page) {
    const lesson = page.locator('hashi-lesson');
    const [next, done] = ['Next', 'Continue'].map((name) => lesson.getByRole('button', { name, disabled: false }));
    await lesson.locator('.words').waitFor();
    for (let presses = 0; presses < 40 && !(await done.count()); presses++) {
      if (await next.count()) await next.dispatchEvent('click');
      else {
        const { x, y } = await lesson.locator('line.halo').evaluate((line) => {
          const box = line.getBoundingClientRect();
          return {
            x: box.x + box.width * (box.width > box.height ? 0.3 : 0.5),
            y: box.y + box.height * (box.width > box.height ? 0.5 : 0.3),
          };
        });
        await page.mouse.click(x, y);
      }
    }
    await done.dispatchEvent('click');
  }

  it('is offered once, is played by the reader, and leaves the game and the page alone', async () => {
    const listen = `<script>heard = []; for (const type of ['start', 'change', 'end']) addEventListener('hashi-' + type, () => heard.push(type))</script>`;
    const page = await site.open(listen + board(), PHONE);
    const before = await page.locator('hashi-board').boundingBox();
    await choose(page, 'Learn to play');
    expect(await page.locator('hashi-board').boundingBox()).toEqual(before);
    await follow(page);
    await page.getByRole('button', { name: 'Hint' }).waitFor();
    expect(await page.evaluate('[heard, Object.keys(localStorage)]')).toEqual([[], ['hashi:played']]);
    await page.reload();
    await page.getByRole('button', { name: 'Hint' }).waitFor();
    expect(await page.getByRole('button', { name: 'Learn to play' }).count()).toBe(0);
  });

  it.each(['pairs', 'keep'])(
    'asks for the taps that solve it under %s, and ends with Continue in sight',
    async (tapping) => {
      const page = await site.open(
        `<hashi-board puzzle="4x3:3b2d2a1a" heading="No. 1" tapping="${tapping}"></hashi-board>${SCRIPT}`,
        PHONE,
      );
      await choose(page, 'Learn to play');
      for (let ask; !(ask = await page.locator('.words b').innerText()).includes('drag');) {
        const letter = /(?:tap|again:) ([A-Z])\b/.exec(ask)?.[1];
        const target = page.locator(
          letter ? `hashi-lesson text.letter:text-is("${letter}")` : 'hashi-lesson .island.selected',
        );
        const { x, y, width, height } = (await target.boundingBox())!;
        // A letter stands at the top right of its island.
        await page.mouse.click(x + width / 2 - (letter ? height : 0), y + height / 2 + (letter ? height : 0));
      }
      expect(await page.locator('.panel').evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBeLessThan(4);
      await choose(page, 'Continue');
    },
  );

  it('of each technique leads to the next', async () => {
    const page = await site.open(board(), PHONE);
    await choose(page, 'Menu', 'How to play', 'Counting');
    for (const name of ['Counting', 'Crossing', 'Pair isolation', 'Connectivity', 'Island analysis', 'Look-ahead']) {
      await page.locator('hashi-lesson > p > b', { hasText: name }).waitFor();
      await follow(page);
    }
    await page.getByRole('button', { name: 'Hint' }).waitFor();
  });
});
