import { LEVELS, LIMITS, type Result } from '@hashi-kit/engine';
import { fail, ok, SYMMETRIES } from '@hashi-kit/engine/internal/rules';
import * as v from 'valibot';
import { PRINTERS } from './printers.ts';
import { LAYOUTS, PARTS, PER_PAGE, type PrintSettings } from './settings.ts';
import { TRIMS } from './trims.ts';

/** Marks a settings file, so that a later format can be told from this one. */
export const SETTINGS_FORMAT = 'hashi-book/1';

const LONGEST_TEXT = 20_000;

function oneOf<const Option extends string | number>(options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

function between(least: number, most: number, kind: 'whole number' | 'number of inches'): v.GenericSchema<number> {
  const message = `must be a ${kind} from ${least} to ${most}`;
  const isValid = (value: number): boolean =>
    value >= least && value <= most && (kind !== 'whole number' || Number.isInteger(value));
  return v.pipe(v.number(message), v.check(isValid, message));
}

const explainObject = ({ expected }: v.StrictObjectIssue): string =>
  expected === 'never' ? 'is not a setting' : expected === 'Object' ? 'must be an object' : 'is missing';

const text = v.pipe(v.string('must be text'), v.maxLength(LONGEST_TEXT, `must be ${LONGEST_TEXT} characters at most`));
const toggle = v.boolean('must be true or false');
const SIZE = 'must be a width and a height, such as 9x12';

const batch = v.strictObject(
  {
    level: oneOf([...new Set([...LEVELS.standard, ...LEVELS.classic])]),
    count: between(1, LIMITS.bookPuzzles, 'whole number'),
    size: v.optional(v.pipe(v.string(SIZE), v.regex(/^\d+x\d+$/, SIZE))),
    symmetry: v.optional(oneOf(SYMMETRIES)),
  },
  explainObject,
);

const copyright = v.strictObject(
  { holder: text, year: between(1, 9999, 'whole number'), isbn: text, text },
  explainObject,
);

const schema = v.partial(
  v.strictObject(
    {
      format: v.literal(SETTINGS_FORMAT, `must be ${SETTINGS_FORMAT}`),
      layout: oneOf(LAYOUTS),
      printer: oneOf(PRINTERS),
      trim: oneOf(TRIMS),
      paper: oneOf(['white', 'cream']),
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
    },
    explainObject,
  ),
);

/** Checks settings that come from outside, such as a parsed settings file. An error names the field and its fault. */
export function checkSettings(value: unknown): Result<PrintSettings> {
  if (Array.isArray(value)) return fail('bad-settings', 'The settings must be an object.');
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const path = v.getDotPath(issue);
    return fail('bad-settings', `${path ? `“${path.slice(0, 60)}”` : 'The settings'} ${issue.message}.`);
  }
  delete parsed.output.format;
  return ok(parsed.output);
}

export function readSettings(text: string): Result<PrintSettings> {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return fail('bad-json', `The settings are not valid JSON. ${(error as Error).message}`);
  }
  return checkSettings(value);
}

export function writeSettings(settings: PrintSettings): string {
  return `${JSON.stringify({ format: SETTINGS_FORMAT, ...settings }, null, 2)}\n`;
}
