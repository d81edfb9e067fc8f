import { readdirSync } from 'node:fs';
import { generate, grade } from '@hashi-kit/engine';
import { inLanguage, type Language, type Message, stepSentence, translator } from '@hashi-kit/engine/internal/text';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  messages as en,
  type MessageKey,
  type Messages,
  messagesIn,
  TRANSLATED,
} from '../../packages/board/src/locales/messages.ts';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { playToWin, SMALL } from '../embed/testing/play.ts';
import { useSite as useExports } from '../embed/testing/site.ts';
import { DIST } from '../support/serve-folder.ts';
import { choose, island, onBoard, SCRIPT, tap, useSite } from './site.ts';

const [de, es, fr, ja] = TRANSLATED.map(messagesIn);
const LANGUAGES = Object.entries({ de, es, fr, ja });
const KEYS = Object.keys(en) as MessageKey[];

const formsOf = (message: Message) => (typeof message === 'string' ? { other: message } : message);
const slotsIn = (text: string) => [...new Set(text.match(/\{.*?\}|[{}]/g))].sort();
const language = (tag: string) => `<script src="/locales/${tag}.js"></script>`;
const board = (attributes = '') => `<hashi-board puzzle="${EIGHT}" ${attributes}></hashi-board>`;

it('tests every language that is built', () => {
  expect(readdirSync(`${DIST}/locales`).sort()).toEqual(LANGUAGES.map(([tag]) => `${tag}.js`));
});

describe.each(LANGUAGES)('the dictionary of %s', (tag, messages) => {
  const t = inLanguage(tag as Language);

  it('has the keys of English, each with the same slots', () => {
    expect(Object.keys(messages).sort()).toEqual(KEYS.toSorted());
    for (const key of KEYS) {
      const english: Record<string, string> = formsOf(en[key]);
      for (const [category, text] of Object.entries(formsOf(messages[key]))) {
        expect(slotsIn(text), `${key}, ${category}`).toEqual(slotsIn(english[category] ?? english.other));
      }
    }
  });

  it('has a singular wherever English and the language both do, and no form that the language lacks', () => {
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    // Fehler and Leben are their own plurals.
    const invariable = tag === 'de' ? ['status.mistakes', 'status.lives'] : [];
    for (const key of KEYS) {
      const expected = Object.keys(formsOf(en[key])).filter((each) => pluralCategories.includes(each as 'one'));
      expect(Object.keys(formsOf(messages[key])), key).toEqual(invariable.includes(key) ? ['other'] : expected);
    }
  });

  it('words every step of all six techniques as a whole sentence', () => {
    const techniques = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const made = generate({ level: 'fiendish', seed });
      if (!made.ok) throw new Error(made.error.message);
      for (const step of grade(made.value).steps) {
        techniques.add(step.technique);
        const sentence = stepSentence(step, made.value, t);
        expect(sentence).toMatch(/^\P{Ll}[^{}]+[.。]$/u);
        // The last are the joins that French and Spanish would have to contract.
        expect(sentence).not.toMatch(/undefined|NaN| {2}|\.\.|\. \p{Ll}| (à|de) le\s| (a|de) el\s/u);
      }
    }
    expect(techniques.size).toBe(6);
  });
});

it.each([
  ['de', de, ['0 Brücken', '1 Brücke', '2 Brücken']],
  ['es', es, ['0 puentes', '1 puente', '2 puentes']],
  ['fr', fr, ['0 pont', '1 pont', '2 ponts']],
  ['ja', ja, ['橋0本', '橋1本', '橋2本']],
])('counts bridges in %s', (tag, messages, expected) => {
  expect([0, 1, 2].map((count) => translator(messages, tag)('bridges.count', { count }))).toEqual(expected);
});

describe('in a page', () => {
  const site = useSite();
  const undoLabels = (page: Page) => page.locator('[part=controls] button:first-of-type').allInnerTexts();

  it('takes a language that loads before the element, or long after it', async () => {
    const page = await site.open(language('de') + SCRIPT + board('lang="de"') + board('lang="ja"'));
    await expect.poll(() => undoLabels(page)).toEqual(['Zurück', 'Undo']);
    await page.addScriptTag({ url: '/locales/ja.js' });
    await expect.poll(() => undoLabels(page)).toEqual(['Zurück', '戻す']);
  });

  it('follows the nearest lang as it changes, and keeps the game', async () => {
    const page = await site.open(`<div lang="fr-CA">${board()}</div>${SCRIPT}${language('fr')}${language('es')}`);
    await expect.poll(() => undoLabels(page)).toEqual(['Annuler']);
    await tap(page, 'AB');
    for (const [tag, label, spoken] of [
      ['ES', 'Deshacer', 'ES'],
      ['it', 'Undo', 'en'],
    ]) {
      await page.locator('main > div').evaluate((holder, lang) => holder.setAttribute('lang', lang), tag);
      await expect.poll(() => undoLabels(page)).toEqual([label]);
      expect(await page.locator('[part=frame]').getAttribute('lang')).toBe(spoken);
    }
    expect(await onBoard(page, ({ bridges }) => bridges)).toEqual([[0, 0, 0, 2, 1]]);
  });

  it('puts a host’s messages over the language’s, with the language’s plurals', async () => {
    const page = await site.open(board('lang="fr"') + SCRIPT + language('fr'));
    await onBoard(page, (element) => {
      element.messages = { 'action.hint': 'Au secours', 'status.mistakes': { one: '{count} faute', other: 'fautes' } };
    });
    await page.getByRole('button', { name: 'Au secours' }).waitFor();
    expect(await page.locator('.mistakes').innerText()).toBe('0 faute');
    expect(await undoLabels(page)).toEqual(['Annuler']);
  });

  it.each([
    [
      'de',
      '1 in Zeile 5, Spalte 1. 1 Brücke, vollständig. Nach oben zur 3: 1 Brücke. Nach rechts zur 1: 0 Brücken',
      'Strecke in Spalte 1 (Zeile 3 bis 5): 1 Brücke. Die 1 (Zeile 5, Spalte 1): vollständig.',
    ],
    [
      'es',
      '1 en la fila 5, columna 1. 1 puente, isla completa. Arriba, hacia el 3: 1 puente. A la derecha, hacia el 1: 0 puentes',
      'El tramo de la columna 1 (filas 3 a 5): 1 puente. El 1 (fila 5, columna 1): isla completa.',
    ],
    [
      'fr',
      '1, ligne 5, colonne 1. 1 pont, île complète. En haut, vers le 3 : 1 pont. À droite, vers le 1 : 0 pont',
      'La liaison de la colonne 1 (lignes 3 à 5) : 1 pont. Le 1 (ligne 5, colonne 1) : île complète.',
    ],
    ['ja', '5行1列の1. 橋1本, 完成. 上の3へ：橋1本. 右の1へ：橋0本', '1列目（3〜5行）：橋1本。 5行1列の「1」：完成。'],
  ])('speaks %s to a screen reader', async (tag, name, announcement) => {
    const page = await site.open(board(`lang="${tag}"`) + SCRIPT + language(tag));
    const plain = (text: string | null) => text?.replace(/\s+/g, ' ').trim();
    await tap(page, 'DF');
    await expect.poll(async () => plain(await page.getByRole('status').textContent())).toBe(announcement);
    expect(plain(await island(page, 'F').getAttribute('aria-label'))).toBe(name);
  });

  /** The words that are cut off, spill out of their button or the board, or are broken in two. */
  function misfits(page: Page) {
    return onBoard(page, ({ shadowRoot }) => {
      const texts = document.createTreeWalker(shadowRoot!, NodeFilter.SHOW_TEXT);
      const found: string[] = [];
      while (texts.nextNode()) {
        const text = texts.currentNode as Text;
        const holder = text.data.trim() ? text.parentElement : null;
        if (!holder?.checkVisibility({ visibilityProperty: true }) || holder.closest('svg, code, .unseen, .bare'))
          continue;
        const box = holder.closest('button, label, dl > div, .mistakes, [role=note], .frame')!.getBoundingClientRect();
        // Japanese may break between any two characters.
        for (const { 0: word, index } of text.data.matchAll(/[\p{Script=Latin}\d]+|\S/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const { left, right } = range.getBoundingClientRect();
          if (range.getClientRects().length > 1 || left < box.left - 1 || right > box.right + 1) found.push(word);
        }
      }
      return found;
    });
  }

  describe('320 px wide', () => {
    it.each(LANGUAGES)('fits every panel in %s', async (tag, messages: Messages) => {
      const t = translator(messages, tag);
      const rows = ['3.3.3', '.....', '3...3', '.....', '1.1.1'];
      site.serve(
        '/daily.json',
        JSON.stringify({
          puzzles: [
            { rows: ['1.1'], date: '2020-01-01' },
            { rows, date: '2020-01-02' },
          ],
        }),
      );
      const page = await site.open(
        `<style>body { margin: 0 }</style><hashi-board lang="${tag}" level="fiendish"></hashi-board>${SCRIPT}${language(tag)}`,
        { viewport: { width: 320, height: 700 }, reducedMotion: 'reduce' },
      );
      const check = async (...keys: MessageKey[]) => {
        await choose(page, ...keys.map((key) => t(key)));
        expect.soft(await misfits(page), keys.join()).toEqual([]);
      };
      const set = (name: string, value: string) =>
        page
          .locator('hashi-board')
          .evaluate((element, pair) => element.setAttribute(pair.name, pair.value), { name, value });

      await page.getByRole('dialog').waitFor();
      await check();
      await check('action.play', 'action.hint');
      await check('action.why');
      await check('action.follow', 'status.menu');
      for (const key of [
        'action.pause',
        'action.check',
        'action.give-up',
        'panel.options',
        'panel.help',
        'panel.statistics',
        'action.new',
      ] as const) {
        await check(key);
        await choose(page, t('status.menu'));
      }

      await check('panel.statistics', 'panel.transfer', 'transfer.take');
      await choose(page, t('status.menu'));
      await check('action.suppose');
      await check('trial.start');

      await set('mistakes', 'lives');
      await set('src', 'daily.json');
      await expect.poll(() => onBoard(page, ({ code }) => code)).toBe(EIGHT);
      await tap(page, 'DE', 'FG', 'GH');
      await page.getByRole('dialog', { name: t('results.lost') }).waitFor();
      await check();
      const overflow = () => page.locator('.panel').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
      expect(await overflow()).toBe(0);
      await check('action.solution');
      await check('action.steps');
      await check('status.menu', 'panel.archive');
      await page.locator('.days button').first().click();
      // The water is where that button was, so a tap on it now would be taken for half of a double tap.
      for (const letter of 'AB') await island(page, letter).click();
      await page.getByRole('dialog', { name: t('results.won') }).waitFor();
      await check();
      expect(await overflow()).toBe(0);

      // A board this dense has two more buttons, for zooming.
      await set('puzzle', '20x3:3r3t3r3');
      await page.getByRole('button', { name: t('action.zoom-in') }).waitFor();
      await check();
      await set('puzzle', '');
      await set('src', 'missing.json');
      await page.getByRole('button', { name: t('action.retry') }).waitFor();
      await check();
    });
  });
});

describe('hashi embed --lang', () => {
  const site = useExports();

  it.each([
    ['de-AT', 'index.html', 'Gelöst!'],
    ['es', 'snippet-script.html', '¡Resuelto!'],
    ['fr', 'snippet-paste.html', 'Grille résolue !'],
    ['ja', 'standalone.html', 'クリア！'],
  ])('ships %s, and %s plays in it', async (tag, file, won) => {
    const { path, read } = site.embed([{ puzzle: SMALL }], '--lang', tag);
    const page = await (file.startsWith('snippet') ? site.host(read(file)) : site.visit(path + file));
    await playToWin(page.locator('hashi-board'));
    await page.getByRole('dialog', { name: won }).waitFor();
  });
});
