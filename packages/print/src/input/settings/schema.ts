import { LIMITS, readCode, type Result } from '@hashi-kit/engine';
import { readScoreRange, STYLES } from '@hashi-kit/engine/internal/compose';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { fail, ok, SYMMETRIES } from '@hashi-kit/engine/internal/rules';
import * as v from 'valibot';
import { PRINTERS } from './printers.ts';
import { DESIGNS, LAYOUTS, PARTS, PER_PAGE, type PrintSettings } from './settings.ts';
import { TRIMS } from './trims.ts';
import { LANGUAGES } from '../words/words.ts';
import { isColour, PALETTE_NAMES } from './cover.ts';
import {
  between,
  check,
  explainObject,
  fileName,
  fonts,
  level,
  LONGEST_PAGES,
  oneOf,
  size,
  text,
  textUpTo,
  toggle,
  words,
} from './fields.ts';

/** Marks a settings file, so that a later format can be told from this one. */
export const SETTINGS_FORMAT = 'hashi-book/1';

const SCORE = 'must be the lowest score and the highest, such as "600-900"';

const batch = v.strictObject(
  {
    level,
    count: between(1, LIMITS.bookPuzzles, 'whole number'),
    size: v.optional(size),
    symmetry: v.optional(oneOf(SYMMETRIES)),
    style: v.optional(oneOf(STYLES)),
    islands: v.optional(between(3, LIMITS.islands, 'whole number')),
    score: v.optional(
      v.pipe(
        v.string(SCORE),
        v.check((range) => readScoreRange(range).ok, SCORE),
      ),
    ),
  },
  explainObject,
);

const copyright = v.strictObject(
  { holder: text, year: between(1, 9999, 'whole number'), isbn: text, text },
  explainObject,
);

/** A valibot union names no field in its error, so the kind of value picks the schema. */
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const filePages = v.strictObject({ file: fileName }, explainObject);
const textPages = v.strictObject({ text: textUpTo(LONGEST_PAGES) }, explainObject);
const ownPages = v.array(
  v.lazy((value) => (isObject(value) && 'file' in value ? filePages : textPages)),
  'must be a list',
);

const section = v.strictObject(
  {
    title: v.pipe(text, v.regex(/\S/, 'must not be empty')),
    text: v.optional(text),
    level: v.optional(level),
    size: v.optional(size),
    count: v.optional(between(1, LIMITS.bookPuzzles, 'whole number')),
  },
  explainObject,
);

const colour = v.pipe(text, v.check(isColour, 'must be a colour, such as #12395f or cmyk(100 60 0 20)'));
const colours = v.strictObject(
  { background: colour, accent: v.optional(colour), text: v.optional(colour) },
  explainObject,
);

const paper = oneOf(['white', 'cream']);
const volume = between(1, 999, 'whole number');

const cover = v.strictObject(
  {
    design: oneOf(DESIGNS),
    colours: v.lazy((value) => (isObject(value) ? colours : oneOf(PALETTE_NAMES))),
    backText: text,
    picture: fileName,
    logo: fileName,
    art: fileName,
    artArea: oneOf(['front', 'wrap']),
    lettering: toggle,
    spineTitle: text,
    spine: between(0.01, 4, 'number of inches'),
    spineFor: v.strictObject({ pages: between(1, 99_999, 'whole number'), paper }, explainObject),
    barcode: toggle,
  },
  explainObject,
);

const address = v.pipe(
  text,
  v.maxLength(300, 'must be 300 characters at most'),
  v.regex(/^https?:\/\/[^\s/]\S*$/i, 'must be an address that starts with https:// and has no spaces'),
  v.regex(/^([^{}]|\{(number|name|date|code)\})*$/, 'can hold only {number}, {name}, {date} and {code} in braces'),
);

const CODE = 'must be the code of a puzzle, such as 3x1:2a2';
const code = v.pipe(
  v.string(CODE),
  v.check((given) => readCode(given).ok, CODE),
);
const label = v.optional(v.string('must be text'));
const DATE = 'must be a date such as 2027-01-31';

const savedPuzzle = v.strictObject(
  {
    code,
    name: label,
    author: label,
    date: v.optional(v.pipe(v.string(DATE), v.check(isDate, DATE))),
    extra: v.optional(v.record(v.string(), v.unknown(), 'must be an object')),
  },
  explainObject,
);

const RANGE = 'must be a first and a last number, such as [1, 60]';
const earlierVolume = v.strictObject(
  {
    volume: v.optional(volume),
    title: label,
    isbn: label,
    numbers: v.optional(v.array(v.strictTuple([v.number(RANGE), v.number(RANGE)], RANGE), 'must be a list')),
    puzzles: v.array(code, 'must be a list'),
  },
  explainObject,
);

const schema = v.partial(
  v.strictObject(
    {
      format: v.literal(SETTINGS_FORMAT, `must be ${SETTINGS_FORMAT}`),
      layout: oneOf(LAYOUTS),
      printer: oneOf(PRINTERS),
      trim: oneOf(TRIMS),
      paper,
      margin: between(0, 1.25, 'number of inches'),
      gutter: between(0, 1.5, 'number of inches'),
      perPage: oneOf(PER_PAGE),
      title: text,
      subtitle: text,
      author: text,
      copyright: v.partial(copyright),
      omit: v.array(oneOf(PARTS), 'must be a list'),
      order: oneOf(['score', 'given']),
      firstNumber: between(0, 99_999, 'whole number'),
      largePrint: toggle,
      dots: toggle,
      ladder: oneOf(['standard', 'classic']),
      hints: toggle,
      walkthrough: toggle,
      recipe: v.array(batch, 'must be a list'),
      seed: v.union([text, v.number()], 'must be text or a number'),
      lang: oneOf(LANGUAGES),
      words,
      design: oneOf(DESIGNS),
      fonts,
      volume,
      titlePicture: fileName,
      before: ownPages,
      after: ownPages,
      sections: v.lazy((value) => (Array.isArray(value) ? v.array(section) : oneOf(['level', 'size']))),
      qr: address,
      ownNumbers: toggle,
      dates: toggle,
      cover: v.partial(cover),
      collection: v.strictObject({ title: label, puzzles: v.array(savedPuzzle, 'must be a list') }, explainObject),
      generated: v.record(v.string(), code, 'must be an object'),
      earlier: v.array(earlierVolume, 'must be a list'),
      links: v.record(v.string(), text, 'must be an object'),
    },
    explainObject,
  ),
);

/** Checks settings that come from outside, such as a parsed settings file. An error names the field and its fault. */
export function checkSettings(value: unknown): Result<PrintSettings> {
  const checked = check(schema, value);
  if (checked.ok) delete checked.value.format;
  return checked;
}

export function readSettings(text: string): Result<PrintSettings> {
  const json = parse(text, 'settings');
  return json.ok ? checkSettings(json.value) : json;
}

/** Reads a file of replacements for our words, which holds what the setting `words` would. */
export function readWords(text: string): Result<NonNullable<PrintSettings['words']>> {
  const json = parse(text, 'words');
  return json.ok ? check(words, json.value, 'The words') : json;
}

function parse(text: string, what: string): Result<unknown> {
  try {
    return ok(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    return fail('bad-json', `The ${what} are not valid JSON. ${(error as Error).message}`);
  }
}

/** The long lists of puzzles come last, so that the rest is easy to read and edit. */
export function writeSettings({ collection, generated, links, earlier, ...look }: PrintSettings): string {
  return `${JSON.stringify({ format: SETTINGS_FORMAT, ...look, collection, generated, links, earlier }, null, 2)}\n`;
}
