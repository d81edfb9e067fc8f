import type { Result } from '@hashi-kit/engine';
import { isDate } from '@hashi-kit/engine/internal/formats';
import * as v from 'valibot';
import { between, check, explainObject, fonts, oneOf, text, toggle, words } from './fields.ts';
import { DESIGNS, type PrintSettings } from './settings.ts';
import { pointsIn } from './trims.ts';
import { LANGUAGES } from '../words/words.ts';

/** What a panel can do without. With no `puzzle` it is the previous solution alone, for another page. */
export const PANEL_PARTS = ['number', 'date', 'level', 'rules', 'solution', 'puzzle'] as const;

/** How a newspaper's panels look, and for which days. Plain JSON; only `width` is needed. */
export interface PanelSettings extends Pick<PrintSettings, 'lang' | 'words' | 'design' | 'fonts' | 'ladder' | 'dots'> {
  /** The column's width with its unit, such as `62mm`, from 30 to 400 mm. */
  readonly width: string;
  /** The slot's height, in the same way. By default each size of puzzle has one height. */
  readonly height?: string;
  /** The first and last days, as `YYYY-MM-DD`. A lone puzzle with no date is printed for `from`. */
  readonly from?: string;
  readonly until?: string;
  /** `pdf` by default. */
  readonly to?: 'pdf' | 'svg';
  /** The feature's name. "Hashi" by default. */
  readonly title?: string;
  /** The credit line. By default it names the puzzle's author, if it has one. */
  readonly credit?: string;
  /** Numbers the puzzles in order of date from this. By default each keeps its own name, such as "No. 412". */
  readonly firstNumber?: number;
  readonly omit?: readonly (typeof PANEL_PARTS)[number][];
}

const LENGTH = 'must be a length from 30 to 400 mm with its unit, such as 62mm or 2.5in';
const DAY = 'must be a date such as 2027-01-31';
const isLength = (given: string): boolean =>
  pointsIn(given) >= pointsIn('30mm') && pointsIn(given) <= pointsIn('400mm');
const length = v.pipe(v.string(LENGTH), v.check(isLength, LENGTH));
const day = v.pipe(v.string(DAY), v.check(isDate, DAY));

const optional = v.partial(
  v.object({
    height: length,
    from: day,
    until: day,
    to: oneOf(['pdf', 'svg']),
    title: text,
    credit: text,
    firstNumber: between(0, 99_999, 'whole number'),
    omit: v.pipe(
      v.array(oneOf(PANEL_PARTS), 'must be a list'),
      v.check(
        (parts) => !(parts.includes('puzzle') && parts.includes('solution')),
        'cannot leave out both the puzzle and the solution',
      ),
    ),
    lang: oneOf(LANGUAGES),
    words,
    design: oneOf(DESIGNS),
    fonts,
    ladder: oneOf(['standard', 'classic']),
    dots: toggle,
  }),
);

const schema = v.strictObject({ width: length, ...optional.entries }, explainObject);

export function checkPanelSettings(value: unknown): Result<PanelSettings> {
  return check(schema, value);
}
