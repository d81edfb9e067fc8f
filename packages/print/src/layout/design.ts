import { gutterFor, PRESETS, SMALLEST_TYPE } from '../input/settings/printers.ts';
import type { Part, Settings } from '../input/settings/settings.ts';
import { PAGE_SIZES, type PageSize, POINTS_PER_INCH, POINTS_PER_MM } from '../input/settings/trims.ts';
import type { Style } from './type/lines.ts';
import type { Typesetter } from './type/typesetter.ts';
import { cellForType } from './board.ts';
import type { Assets } from '../input/assets/assets.ts';
import type { Words } from '../input/words/words.ts';
import { type Look, LOOKS } from './looks.ts';

type StyleName = 'title' | 'subtitle' | 'heading' | 'body' | 'note' | 'aside' | 'label' | 'number' | 'figure';

/** In inches. */
export interface Margins {
  readonly outer: number;
  readonly inside: number;
}

/** What setting a document takes, besides its puzzles. */
export interface Job {
  readonly settings: Settings;
  readonly type: Typesetter;
  readonly t: Words;
  readonly assets: Assets;
}

/** The sizes and type styles that every page of a document shares, in points. */
export interface Design extends Job {
  readonly look: Look;
  readonly page: PageSize;
  readonly margins: Margins;
  /** The area for a page's body, which leaves out the margins, the running head and the page number. */
  readonly width: number;
  readonly height: number;
  readonly headHeight: number;
  readonly footHeight: number;
  /** The unit of white space: one line of body text. */
  readonly space: number;
  readonly styles: Readonly<Record<StyleName, Style>>;
  /** The least size of a puzzle's clues, and of the digits in answers and diagrams. */
  readonly clueType: number;
  readonly diagramType: number;
  /** The least cell in which two bridges can be pencilled, and the largest that does not look blown up. */
  readonly pencilCell: number;
  readonly largestCell: number;
  /** How many puzzles share a page, unless the settings say. */
  readonly usualPerPage: 1 | 2;
  /** The least cell of an answer. */
  readonly answerCell: number;
}

/** Kept clear inside the margins, for letters that lean out of their boxes. */
export const CLEARANCE = 2;

const LARGE_TYPE = 16;
const LARGE_DIAGRAM_TYPE = 14;
const CHILDREN_DIAGRAM_TYPE = 9;

export function has({ settings }: Pick<Design, 'settings'>, part: Part): boolean {
  return !settings.omit.includes(part);
}

export function marginsFor({ printer, layout, margin, gutter }: Settings, pages: number): Margins {
  const preset = PRESETS[printer];
  if (!preset.bound) {
    const outer = margin ?? 0.6;
    return { outer, inside: gutter ?? (layout === 'book' ? outer + 0.15 : outer) };
  }
  // A pencil needs more room beside the spine than a printer does.
  const least = gutterFor(preset, pages);
  return { outer: margin ?? 0.5, inside: gutter ?? Math.max(least, Math.min(least + 0.25, 1)) };
}

export function designFor(job: Job, margins: Margins): Design {
  const { settings } = job;
  const look = LOOKS[settings.design];
  const { largePrint } = settings;
  const page = PAGE_SIZES[settings.trim];
  const styles = stylesFor(page, settings, look);
  const space = styles.body.leading;
  const band = styles.label.size + 14;
  const headHeight = has({ settings }, 'heads') && settings.layout !== 'sheet' ? band + space * 0.35 : 0;
  const footHeight = has({ settings }, 'page-numbers') ? band : 0;
  const diagramType = largePrint ? LARGE_DIAGRAM_TYPE : look.isForChildren ? CHILDREN_DIAGRAM_TYPE : SMALLEST_TYPE;
  return {
    ...job,
    look,
    page,
    margins,
    width: page.width - (margins.inside + margins.outer) * POINTS_PER_INCH - 2 * CLEARANCE,
    height: page.height - 2 * margins.outer * POINTS_PER_INCH - 2 * CLEARANCE - headHeight - footHeight,
    headHeight,
    footHeight,
    space,
    styles,
    clueType: largePrint ? LARGE_TYPE : SMALLEST_TYPE,
    diagramType,
    pencilCell: (largePrint ? 9 : 5) * POINTS_PER_MM,
    largestCell: (look.isForChildren ? 32 : largePrint ? 20 : 15) * POINTS_PER_MM,
    usualPerPage: largePrint || look.isForChildren ? 1 : 2,
    answerCell: cellForType(diagramType) + 0.05,
  };
}

function stylesFor(page: PageSize, { largePrint, lang }: Settings, look: Look): Design['styles'] {
  const zoom = page.width < 7.5 * POINTS_PER_INCH ? 1 : 1.1;
  const forChildren = look.isForChildren ? (zoom > 1 ? 1.25 : 1.1) : 1;
  const style = (face: Style['face'], regular: number, large: number, spacing: number, tracking?: number): Style => {
    const size = largePrint ? large : Math.round(regular * zoom * (regular < 20 ? forChildren : 1) * 4) / 4;
    // Japanese characters fill their squares, so lines of them need more air.
    return { face, size, leading: size * (lang === 'ja' && face === 'roman' ? spacing + 0.15 : spacing), tracking };
  };
  return {
    title: style('display', look.titleSize, 48, 1.18),
    subtitle: style('italic', 15, 22, 1.35),
    heading: style('display', look.headingSize, 30, 1.25),
    body: style('roman', 10, LARGE_TYPE, 1.48),
    note: style('roman', 8.5, LARGE_TYPE, 1.4),
    aside: style('italic', 8.25, LARGE_TYPE, 1.35),
    label: style('sans', 7, LARGE_TYPE, 1.5, largePrint ? 0.02 : 0.1),
    number: style('display', look.isForChildren ? 26 : 17, 26, 1.2),
    figure: style('sans', 8.5, LARGE_TYPE, 1.3),
  };
}
