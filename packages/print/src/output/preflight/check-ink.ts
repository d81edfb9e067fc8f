import type { Design } from '../../layout/design.ts';
import { forbidsEmbedding } from '../../input/fonts.ts';
import { gutterFor, PRESETS, SMALLEST_TYPE, THINNEST_LINE } from '../../input/settings/printers.ts';
import { POINTS_PER_INCH } from '../../input/settings/trims.ts';
import type { Ink } from './ink.ts';
import type { Finding } from './report.ts';

/** Sums of scaled lengths are off by far less than this. */
const SLACK = 1e-6;
const MOST_CHARACTERS_NAMED = 12;

/** Margins, type size, line weight, and text that is cut short or has no font. `inks` has every page. */
export function checkInk({ settings, page }: Design, inks: readonly Ink[]): Finding[] {
  const preset = PRESETS[settings.printer];
  const findings: Finding[] = [];
  const report = (code: Finding['code'], severity: Finding['severity'], where: Ink[], describe: () => string): void => {
    if (where.length > 0) findings.push({ code, severity, message: describe(), pages: where.map((ink) => ink.page) });
  };
  const requireLeast = (
    code: Finding['code'],
    severity: Finding['severity'],
    least: number,
    measure: (ink: Ink) => number,
    describe: (worst: number) => string,
  ): void => {
    const under = inks.filter((ink) => measure(ink) < least - SLACK);
    const worst = under.reduce((smallest, ink) => Math.min(smallest, measure(ink)), least);
    report(code, severity, under, () => describe(Math.floor(worst * 100) / 100));
  };

  const fromSide = (ink: Ink, side: 'spine' | 'edge'): number =>
    (ink.page % 2 === 1) === (side === 'spine') ? ink.left : page.width - ink.right;
  const gutter = gutterFor(preset, inks.length);
  requireLeast(
    'margin',
    'fault',
    gutter,
    (ink) => fromSide(ink, 'spine') / POINTS_PER_INCH,
    (worst) => `Ink comes within ${worst} in of the spine. At ${inks.length} pages, ${preset.name} needs ${gutter} in.`,
  );
  requireLeast(
    'margin',
    'fault',
    preset.margin,
    (ink) => Math.min(fromSide(ink, 'edge'), ink.top, page.height - ink.bottom) / POINTS_PER_INCH,
    (worst) => `Ink comes within ${worst} in of the page’s edge. ${preset.name} needs ${preset.margin} in.`,
  );

  const severity = preset.bound ? 'fault' : 'note';
  requireLeast(
    'type-size',
    severity,
    SMALLEST_TYPE,
    (ink) => ink.smallestType,
    (worst) => `Type is as small as ${worst} pt, and should be ${SMALLEST_TYPE} pt or more. Choose a larger trim.`,
  );
  requireLeast(
    'line-weight',
    severity,
    THINNEST_LINE,
    (ink) => ink.thinnestLine,
    (worst) => `Lines are as thin as ${worst} pt, and should be ${THINNEST_LINE} pt or more. Choose a larger trim.`,
  );

  return [...findings, ...checkText(inks)];
}

/** Characters that no font has, fonts that may not be embedded, and text that is cut short. */
export function checkText(inks: readonly Ink[]): Finding[] {
  const findings: Finding[] = [];
  const lacking = inks.filter(({ missing }) => missing.size > 0);
  if (lacking.length > 0) {
    const characters = [...new Set(lacking.flatMap(({ missing }) => [...missing]))];
    const named = characters.slice(0, MOST_CHARACTERS_NAMED).map(nameCharacter).join(', ');
    const rest = characters.length - MOST_CHARACTERS_NAMED;
    const message = `No font has ${named}${rest > 0 ? ` and ${rest} more` : ''}. Supply a font that does.`;
    findings.push({ code: 'missing-character', severity: 'fault', message, pages: lacking.map(({ page }) => page) });
  }
  const forbidden = [...new Set(inks.flatMap(({ fonts }) => [...fonts]))].filter(forbidsEmbedding);
  for (const name of new Set(forbidden.map(({ fullName }) => fullName))) {
    const found = `The font “${name?.slice(0, 60)}” says that its licence does not let it be embedded in a PDF.`;
    const message = `${found} Use another, or ask its maker for a file that may be.`;
    findings.push({ code: 'font-licence', severity: 'fault', message, pages: [] });
  }
  const cut = inks.filter(({ shortened }) => shortened.length > 0);
  if (cut.length > 0) {
    const message = `Text that is too long is cut short, such as “${cut[0].shortened[0]}”.`;
    findings.push({ code: 'text-shortened', severity: 'note', message, pages: cut.map(({ page }) => page) });
  }
  return findings;
}

function nameCharacter(character: string): string {
  return `“${character}” (U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')})`;
}
