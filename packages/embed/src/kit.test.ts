import { readCollection } from '@hashi-kit/engine/formats';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { embedFiles } from './kit.ts';
import type { EmbedOptions } from './options.ts';
import { planEmbed } from './plan.ts';

const puzzle = puzzleOf('3..2/..../2.1.');
const daily = {
  title: 'January',
  extra: { budget: 'secret' },
  entries: [
    { puzzle: puzzleOf('2.2/.../2.2'), name: 'Second', date: '2027-01-02', extra: { answer: 'secret' } },
    { puzzle, name: 'First', date: '2027-01-01' },
  ],
};

async function kit(source: Parameters<typeof planEmbed>[0], options?: EmbedOptions, language?: string) {
  const plan = planEmbed(source, { until: 'all', ...options });
  if (!plan.ok) throw new Error(plan.error.message);
  const files = await embedFiles(plan.value, { board: 'BOARD', language }, () => Promise.resolve(new Uint8Array()));
  return Object.fromEntries(files) as Record<string, string>;
}

describe('an export', () => {
  it('keeps the picture upright and leaves defaults out of the tag', async () => {
    const files = await kit({ puzzle, name: 'Small' }, { mistakes: 'lives', hints: 'on', timezone: 'UTC' });
    expect(files['snippet-script.html']).toContain(
      '<hashi-board puzzle="4x3:3b2d2a1a" heading="Small" orientation="fixed" mistakes="lives"><svg ',
    );
  });

  it('points at no site but the one that it is told of', async () => {
    const files = await kit(daily, { baseUrl: 'https://example.com/hashi', colours: { sea: '#000' } });
    const addresses = ['script', 'iframe', 'picture'].flatMap((way) =>
      [...files[`snippet-${way}.html`].matchAll(/ (?:src|href)="([^"]*)"/g)].map(([, address]) => address),
    );
    expect(addresses).toHaveLength(6);
    for (const address of addresses) expect(files).toHaveProperty([address.replace('https://example.com/hashi/', '')]);
    expect(files['index.html'].match(/http[^"]*/g)).toEqual(['https://example.com/hashi/puzzle.png']);
    expect(files['standalone.html'] + files['snippet-paste.html']).not.toContain('http');
  });

  it('gives the frame the height that the fallback reserves', async () => {
    const files = await kit({ puzzle }, { height: 444 });
    expect(files['index.html']).toContain('width="100%" height="444"');
    expect(files['snippet-iframe.html']).toContain('width="100%" height="444"');
  });

  it('publishes a dated collection without its unknown fields', async () => {
    const files = await kit(daily, { timezone: 'Asia/Tokyo' });
    expect(files['snippet-script.html']).toContain(
      '<hashi-board src="puzzles.json" orientation="fixed" timezone="Asia/Tokyo">',
    );
    expect(readCollection(files['puzzles.json'])).toMatchObject({
      value: { entries: [{ name: 'First' }, { name: 'Second' }] },
    });
    expect(Object.values(files).join()).not.toContain('secret');
  });

  it.each([
    ['2026-06-01', 'January'],
    ['2027-01-01', 'First'],
    ['2027-03-01', 'Second'],
  ])('on %s pictures %s, and never a puzzle that is still to come', async (today, name) => {
    expect((await kit(daily, { today }))['snippet-picture.html']).toMatch(new RegExp(`alt="${name}[:.] `));
  });

  it('pins the theme that suits the colours', async () => {
    expect((await kit({ puzzle }, { colours: { sea: '#102030' } }))['index.html']).toContain('theme="dark"');
    expect((await kit({ puzzle }, { colours: { ink: '#102030' } }))['index.html']).toContain('theme="light"');
    expect((await kit({ puzzle }))['index.html']).not.toContain('theme=');
  });

  it('carries a language wherever it carries the board', async () => {
    const files = await kit({ puzzle }, { lang: 'de' }, 'GERMAN');
    expect(files['locales/de.js']).toBe('GERMAN');
    for (const name of ['index.html', 'snippet-script.html']) expect(files[name]).toContain('src="locales/de.js"');
    for (const name of ['standalone.html', 'snippet-paste.html']) expect(files[name]).toContain('GERMAN');
  });

  it('writes every snippet in ASCII, with alt text in the chosen language', async () => {
    const options = { lang: 'fr-CA', baseUrl: 'https://example.com/é/' };
    const files = await kit({ puzzle, name: 'Café 🌉', author: 'Zoë' }, options, '"é"');
    for (const way of ['paste', 'script', 'iframe', 'picture'])
      expect(files[`snippet-${way}.html`]).toMatch(/^[\n -~]+$/);
    expect(files['snippet-picture.html']).toContain('Caf&#xe9; &#x1f309;');
    expect(files['snippet-picture.html']).toContain('par Zo&#xeb;. Suivez le lien pour jouer.');
    expect(files['puzzle.svg']).toContain('avec 4 îles');
  });

  it('leaves later puzzles out of every file, and stays a daily puzzle with one left', async () => {
    const files = await kit(daily, { until: '2027-01-01', today: '2027-01-05', link: 'https://example.com/?p=1&q' });
    expect(Object.values(files).join()).not.toMatch(/Second|2027-01-02|future/);
    expect(files['index.html']).toContain(
      'src="puzzles.json" orientation="fixed" link="https://example.com/?p=1&amp;q"',
    );
    expect(planEmbed(daily, { until: '2026-12-31' })).toMatchObject({ error: { code: 'nothing-due' } });
  });

  it('holds no future puzzle unless it is told to, and never a spare', async () => {
    const today = '2027-01-01';
    for (const source of [daily, daily.entries[0]]) {
      expect(planEmbed(source, { today })).toMatchObject({ error: { code: 'future-puzzles' } });
    }
    const spared = { ...daily, entries: [{ puzzle: puzzleOf('1.1'), name: 'Spare' }, ...daily.entries] };
    expect(Object.values(await kit(spared, { today })).join()).not.toContain('Spare');
    expect(JSON.parse((await kit(spared, { today, until: 'today' }))['puzzles.json'])).toMatchObject({
      daysToNext: 1,
      puzzles: [{ name: 'First' }],
    });
    expect(planEmbed({ entries: [{ puzzle }] }, { until: 'today' })).toMatchObject({ error: { code: 'no-date' } });
  });

  it("turns in the time zone of the collection's plan", async () => {
    const files = await kit({ ...daily, extra: { plan: { week: 'mon-sun:easy', timezone: 'Asia/Tokyo' } } });
    expect(files['index.html']).toContain('timezone="Asia/Tokyo"');
  });

  it.each<[EmbedOptions, string]>([
    [{ colours: { sea: 'red;}' } }, 'bad-colour'],
    [{ colours: { ink: '' } }, 'bad-colour'],
    [{ baseUrl: 'javascript:void(0)/' }, 'bad-address'],
    [{ baseUrl: 'example.com/hashi' }, 'bad-address'],
    [{ baseUrl: 'www.example.com/hashi' }, 'bad-address'],
    [{ baseUrl: 'https://example.com/?page=1' }, 'bad-address'],
    [{ link: '/puzzles/' }, 'bad-address'],
    [{ until: '2027-02-30' }, 'bad-date'],
    [{ until: '' }, 'bad-date'],
    [{ height: 20 }, 'bad-height'],
    [{ timezone: 'Mars/Olympus' }, 'bad-timezone'],
    [{ lang: '../de' }, 'bad-language'],
  ])('refuses %j', (options, code) => {
    expect(planEmbed({ puzzle }, options)).toMatchObject({ ok: false, error: { code } });
  });

  it('refuses an empty collection', () => {
    expect(planEmbed({ entries: [] })).toMatchObject({ error: { code: 'empty-collection' } });
  });
});
