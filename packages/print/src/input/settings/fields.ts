// The kinds of value that settings hold, each with the words that refuse a wrong one.
import { LEVELS, type Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { capitalised } from '@hashi-kit/engine/internal/text';
import * as v from 'valibot';
import { faultInWord } from '../words/words.ts';

/** The most characters in one text of the publisher's own pages. */
export const LONGEST_PAGES = 500_000;

/** What one item of a list is called in an error. */
const ITEMS: Readonly<Record<string, string | undefined>> = {
  recipe: 'batch',
  sections: 'section',
  before: 'front text',
  after: 'back text',
  puzzles: 'puzzle',
  earlier: 'earlier volume',
};

export function oneOf<const Option extends string | number>(options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function between(
  least: number,
  most: number,
  kind: 'whole number' | 'number of inches',
): v.GenericSchema<number> {
  const message = `must be a ${kind} from ${least} to ${most}`;
  const isValid = (value: number): boolean =>
    value >= least && value <= most && (kind !== 'whole number' || Number.isInteger(value));
  return v.pipe(v.number(message), v.check(isValid, message));
}

export const explainObject = ({ expected }: v.StrictObjectIssue): string =>
  expected === 'never' ? 'is not a setting' : expected === 'Object' ? 'must be an object' : 'is missing';

export function textUpTo(most: number): v.GenericSchema<string> {
  return v.pipe(v.string('must be text'), v.maxLength(most, `must be ${most.toLocaleString('en')} characters at most`));
}

export const text = textUpTo(20_000);
export const toggle = v.boolean('must be true or false');
const SIZE = 'must be a width and a height, such as 9x12';

export const size = v.pipe(v.string(SIZE), v.regex(/^\d+x\d+$/, SIZE));
export const level = oneOf([...new Set([...LEVELS.standard, ...LEVELS.classic])]);
export const fileName = v.pipe(v.string('must be a file’s name'), v.nonEmpty('must be a file’s name'));

export const fonts = v.partial(
  v.strictObject({ body: fileName, italic: fileName, bold: fileName, heading: fileName }, explainObject),
);

const form = v.optional(text);
const plurals = v.strictObject({ zero: form, one: form, two: form, few: form, many: form, other: text }, explainObject);

export const words = v.pipe(
  v.record(
    v.string(),
    v.lazy((value) => (typeof value === 'object' ? plurals : text)),
    'must be an object',
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    for (const [key, value] of Object.entries(dataset.value)) {
      const message = faultInWord(key, value);
      if (message)
        addIssue({ message, path: [{ type: 'unknown', origin: 'value', input: dataset.value, key, value }] });
    }
  }),
);

/** Checks settings that come from outside. An error names the field and its fault. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whole = 'The settings',
): Result<v.InferOutput<Schema>> {
  if (Array.isArray(value)) return fail('bad-settings', `${whole} must be an object.`);
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  return fail('bad-settings', `${namePlace(issue.path?.map(({ key }) => key) ?? []) || whole} ${issue.message}.`);
}

/** The place of a field in words, such as `“count” in batch 1` for `recipe`, 0 and `count`. */
function namePlace(keys: readonly unknown[]): string {
  const names = keys.flatMap((key, index) => {
    if (typeof key === 'number') return `${ITEMS[String(keys[index - 1])] ?? 'item'} ${key + 1}`;
    const isNamedByItem = typeof keys[index + 1] === 'number' && Object.hasOwn(ITEMS, String(key));
    return isNamedByItem ? [] : `“${String(key).slice(0, 60)}”`;
  });
  return capitalised(names.reverse().join(' in '));
}
