import type { Ladder, Level, Style, Symmetry } from '@hashi-kit/engine';
import { type Paper, PRESETS, type Printer } from './printers.ts';
import type { SavedBook } from './saved.ts';
import type { Trim } from './trims.ts';
import type { Language, Message } from '@hashi-kit/engine/internal/text';
import type { CoverColours, PaletteName } from './cover.ts';

export const LAYOUTS = ['book', 'sheet', 'walkthrough'] as const;
/** A book with front matter and an answer key; loose sheets; or puzzles solved step by step. */
export type Layout = (typeof LAYOUTS)[number];

export const PARTS = [
  'title',
  'copyright',
  'contents',
  'rules',
  'example',
  'sections',
  'heads',
  'page-numbers',
  'levels',
  'answers',
  'name',
  'chart',
  'certificate',
] as const;
/** Something that can be left out. `example` is the chapter that teaches, and the last three are the children's design's. */
export type Part = (typeof PARTS)[number];

export const PER_PAGE = [1, 2, 4, 6] as const;

/** So many new puzzles of one level and size. */
export interface Batch {
  readonly level: Level;
  readonly count: number;
  /** Width by height, such as `9x12`. The level's own size by default; in the print style, no more than fits. */
  readonly size?: string;
  readonly symmetry?: Symmetry;
  /** `game` by default. `print` gives the fuller boards that readers of puzzle books expect. */
  readonly style?: Style;
  /** Exactly this many on each board. */
  readonly islands?: number;
  /** The lowest score and the highest, such as `600-900`. The batch is spread evenly between them. */
  readonly score?: string;
}

export interface Copyright {
  /** The book's author by default. */
  readonly holder?: string;
  readonly year?: number;
  readonly isbn?: string;
  /** Free text. Each line of it is a paragraph. */
  readonly text?: string;
}

export const DESIGNS = ['classic', 'modern', 'playful', 'children'] as const;
/** A look for the pages and the cover. */
export type DesignName = (typeof DESIGNS)[number];

/** Pages of the publisher's own, in Markdown: the text itself, or the name of a file that holds it. */
export type OwnPages = { readonly text: string } | { readonly file: string };

/** The names of `.ttf` or `.otf` files, which take the place of the design's fonts. */
export interface OwnFonts {
  readonly body?: string;
  /** This and `bold` are `body` by default, if that is given. */
  readonly italic?: string;
  readonly bold?: string;
  /** For titles, headings and puzzles' numbers, on the cover too. */
  readonly heading?: string;
}

/** A named section. It takes the puzzles that earlier sections left, as far as they meet all that it asks for. */
export interface Section {
  readonly title: string;
  /** A few words for its opening page. */
  readonly text?: string;
  readonly level?: Level;
  /** Width by height, such as `9x12`. */
  readonly size?: string;
  /** The most puzzles that it takes. */
  readonly count?: number;
}

export interface CoverSettings {
  /** The book's design by default. */
  readonly design?: DesignName;
  /** By default each design has a palette of its own, and later volumes take the next ones. */
  readonly colours?: PaletteName | CoverColours;
  /** Markdown for the back, in place of our few words about Hashi. */
  readonly backText?: string;
  /** The name of a PNG or JPEG file, which takes the place of the drawing on the front. */
  readonly picture?: string;
  /** The name of a PNG or JPEG file, for the foot of the front and the back. */
  readonly logo?: string;
  /** The name of a PNG or JPEG file that fills the whole front or the whole wrap, bleed included. */
  readonly art?: string;
  /** What the art fills. By default, whichever is nearer to its shape. */
  readonly artArea?: 'front' | 'wrap';
  /** Whether our words are set over the art. On by default; turn it off for art that has its own. */
  readonly lettering?: boolean;
  /** A shorter title for the spine. */
  readonly spineTitle?: string;
  /** The spine's width in inches, in place of the printer's formula. IngramSpark has none, so it needs this. */
  readonly spine?: number;
  /** The book that `spine` was given for. Saving fills it in, so that preflight can tell when the width is out of date. */
  readonly spineFor?: { readonly pages: number; readonly paper: Paper };
  /** Whether to draw the ISBN's barcode. By default it is drawn unless the printer adds its own. */
  readonly barcode?: boolean;
}

/** What to print and how. Plain JSON, and every field is optional. */
export interface PrintSettings extends SavedBook {
  /** A `sheet` for one puzzle at home, else a `book`. */
  readonly layout?: Layout;
  /** `home` by default. */
  readonly printer?: Printer;
  /** `a4` at home, else `6x9`. */
  readonly trim?: Trim;
  /** For the spine's width and the most pages. `white` by default. */
  readonly paper?: Paper;
  /** The outer, top and bottom margins, in inches. */
  readonly margin?: number;
  /** The inside margin, in inches. By default it grows with the page count. */
  readonly gutter?: number;
  /** 2 by default; 1 in large print, for children and for a single puzzle. */
  readonly perPage?: (typeof PER_PAGE)[number];
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly copyright?: Copyright;
  readonly omit?: readonly Part[];
  /** `score` sorts by level and then by score, and is a book's default. `given` keeps the order, in one section. */
  readonly order?: 'score' | 'given';
  /** The first puzzle's number. */
  readonly firstNumber?: number;
  readonly largePrint?: boolean;
  /** A dot in each cell of water. On by default. */
  readonly dots?: boolean;
  /** Whose level names to use. `standard` by default. */
  readonly ladder?: Ladder;
  /** Print a line of help with each puzzle's hardest place, before the answers. */
  readonly hints?: boolean;
  /** Print every step of each puzzle, after the answers. */
  readonly walkthrough?: boolean;
  /** Puzzles to generate, besides those given. */
  readonly recipe?: readonly Batch[];
  /** The same seed gives the same puzzles from a recipe, within one release. */
  readonly seed?: string | number;
  /** `en` by default. Japanese needs the `font` option. */
  readonly lang?: Language;
  /** Replacements for any of our texts, by key, such as `{ 'level.easy': 'Gentle' }`. */
  readonly words?: Readonly<Record<string, Message>>;
  /** `classic` by default. */
  readonly design?: DesignName;
  readonly fonts?: OwnFonts;
  /** The book's number in its series. */
  readonly volume?: number;
  /** The name of a PNG or JPEG file, which takes the place of the drawing on the title page. */
  readonly titlePicture?: string;
  /** Pages between the contents and the rules. */
  readonly before?: readonly OwnPages[];
  /** Pages at the end of the book. */
  readonly after?: readonly OwnPages[];
  /** A section for each `level`, for each `size`, or as listed. By default by level, unless `order` is `given`. */
  readonly sections?: 'level' | 'size' | readonly Section[];
  /** An address for a QR code by each puzzle. It may hold `{number}`, `{name}`, `{date}` and `{code}`. */
  readonly qr?: string;
  /** A puzzle whose name ends in a number, such as "No. 412", keeps that number. */
  readonly ownNumbers?: boolean;
  /** Print each puzzle's date. */
  readonly dates?: boolean;
  /** How the cover looks, when one is asked for. */
  readonly cover?: CoverSettings;
}

type Undefaulted =
  keyof SavedBook | 'margin' | 'gutter' | 'perPage' | 'title' | 'volume' | 'titlePicture' | 'sections' | 'qr';

/** Settings with their defaults filled in. Those left open depend on the pages or the puzzles. */
export type Settings = Required<Omit<PrintSettings, Undefaulted>> & Pick<PrintSettings, Undefaulted>;

export function withDefaults(given: PrintSettings, entryCount: number): Settings {
  const { printer = 'home', recipe = [] } = given;
  const { bound } = PRESETS[printer];
  const layout = given.layout ?? (entryCount + countRecipe(recipe) === 1 && !bound ? 'sheet' : 'book');
  return {
    layout,
    printer,
    trim: given.trim ?? (bound ? '6x9' : 'a4'),
    paper: given.paper ?? 'white',
    margin: given.margin,
    gutter: given.gutter,
    perPage: given.perPage,
    title: (given.title ?? given.collection?.title)?.trim() || undefined,
    subtitle: given.subtitle?.trim() ?? '',
    author: given.author?.trim() ?? '',
    copyright: given.copyright ?? {},
    omit: given.omit ?? [],
    order: given.order ?? (layout === 'book' && !given.ownNumbers ? 'score' : 'given'),
    firstNumber: given.firstNumber ?? 1,
    largePrint: given.largePrint ?? false,
    dots: given.dots ?? true,
    ladder: given.ladder ?? 'standard',
    hints: given.hints ?? false,
    walkthrough: layout === 'walkthrough' || (given.walkthrough ?? false),
    recipe,
    seed: given.seed ?? 1,
    lang: given.lang ?? 'en',
    words: given.words ?? {},
    design: given.design ?? 'classic',
    fonts: given.fonts ?? {},
    volume: given.volume,
    titlePicture: given.titlePicture,
    before: given.before ?? [],
    after: given.after ?? [],
    sections: given.sections,
    qr: given.qr,
    ownNumbers: given.ownNumbers ?? false,
    dates: given.dates ?? false,
    cover: given.cover ?? {},
    collection: given.collection,
    generated: given.generated,
    earlier: given.earlier,
    links: given.links,
  };
}

export function countRecipe(recipe: readonly Batch[]): number {
  return recipe.reduce((total, { count }) => total + count, 0);
}
