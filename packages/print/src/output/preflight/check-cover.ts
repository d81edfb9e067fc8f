import type { Cover } from '../../layout/cover-sheet.ts';
import { cmykOf, contrast, type Paint } from '../../layout/colour.ts';
import { resolutionOf } from '../paint/pixels.ts';
import type { Box, Layer, Mark } from '../../layout/page.ts';
import { isbnDigits } from '../../input/settings/isbn.ts';
import { LEAST_DPI, pixelsFor, PRESETS } from '../../input/settings/printers.ts';
import type { Settings } from '../../input/settings/settings.ts';
import { checkText } from './check-ink.ts';
import { type Ink, measureInk } from './ink.ts';
import type { Finding } from './report.ts';

/** WCAG's least ratio for large type. Below it, a title is lost in a shop's thumbnail. */
const LEAST_CONTRAST = 3;
const SLACK = 0.01;

const finding = (code: Finding['code'], severity: Finding['severity'], message: string): Finding[] => [
  { code, severity, message, pages: [] },
];

export function checkCover(cover: Cover, settings: Settings): Finding[] {
  const { layers = [] } = cover.plan.pages[0];
  const marks = layers.flatMap((layer) => layer.marks);
  const text = checkText([inkOf(cover, layers)]).map((found) => ({
    ...found,
    message: `On the cover: ${found.message}`,
    pages: [],
  }));
  return [
    ...checkSpine(cover, settings),
    ...checkPaper(cover, settings),
    ...checkMargins(cover, settings),
    ...(cover.backTextFits
      ? []
      : finding(
          'cover-text',
          'fault',
          'The text is too long for the back of the cover, even in small type. Shorten it.',
        )),
    ...text,
    ...checkBarcode(cover, settings),
    ...checkPictures(marks),
    ...checkArt(cover, settings),
    ...checkContrast(marks),
    ...checkInkLimit(marks, settings),
  ];
}

function inkOf({ type }: Cover, layers: readonly Layer[]): Ink {
  return measureInk({ number: 1, items: [], layers }, type);
}

function checkSpine({ report, sheet, art }: Cover, { printer, cover }: Settings): Finding[] {
  const preset = PRESETS[printer];
  const estimate = `${sheet.estimatedSpine.toFixed(3)} in`;
  if (sheet.isLoose) return [];
  if (cover.spine === undefined && !preset.spine) {
    const source = `${preset.name} gives the spine’s width only through its cover template generator`;
    return finding(
      'spine',
      'fault',
      `${source}. Find it for ${sheet.pages} pages and give it as the spine. Until then it is taken as ${estimate}.`,
    );
  }
  // A printer's formula is exact. Where there is none, papers differ, and only a slip such as the wrong unit is caught.
  const tolerance = preset.spine ? 0.02 : 0.05 + sheet.estimatedSpine * 0.4;
  if (Math.abs(report.spine - sheet.estimatedSpine) > tolerance) {
    return finding(
      'spine',
      'note',
      `The spine is given as ${report.spine} in, but ${sheet.pages} pages make about ${estimate}. Check it.`,
    );
  }
  if (report.spineText || (art?.x === 0 && cover.lettering === false)) return [];
  const { spineTextFrom } = preset.cover;
  const why =
    sheet.pages < spineTextFrom
      ? `${preset.name} allows it only on books of ${spineTextFrom} pages or more`
      : 'it is too narrow for type that can be read';
  return finding('spine', 'note', `The spine has no text, because ${why}.`);
}

function checkPaper({ report, sheet }: Cover, { printer }: Settings): Finding[] {
  if (PRESETS[printer].bound || sheet.isLoose) return [];
  const found = `With a spine, the cover is one sheet of ${report.width.toFixed(1)} × ${report.height.toFixed(1)} in, for a copy shop.`;
  return finding('spine', 'note', `${found} Give no spine to get a front and a back that a desk printer can print.`);
}

function checkMargins(cover: Cover, { printer }: Settings): Finding[] {
  const { sheet, sides, barcode } = cover;
  const isInside = (ink: Ink, { x, y, width, height }: Box): boolean =>
    ink.left >= x - SLACK && ink.top >= y - SLACK && ink.right <= x + width + SLACK && ink.bottom <= y + height + SLACK;
  const meets = (ink: Ink, { x, y, width, height }: Box): boolean =>
    ink.right > x && ink.left < x + width && ink.bottom > y && ink.top < y + height;
  return (['back', 'spine', 'front'] as const).flatMap((side) => {
    const layers = sides[side].filter(({ background }) => !background);
    if (!isInside(inkOf(cover, layers), sheet.safe[side])) {
      return finding(
        'cover-margin',
        'fault',
        `Something on the cover’s ${side} lies outside ${PRESETS[printer].name}’s safe area.`,
      );
    }
    const singly = layers
      .filter((layer) => layer !== barcode)
      .flatMap((layer) => layer.marks.map((mark) => ({ ...layer, marks: [mark] })));
    const isInTheWay = side === 'back' && singly.some((layer) => meets(inkOf(cover, [layer]), sheet.barcode));
    return isInTheWay
      ? finding('cover-margin', 'fault', 'Something on the back of the cover lies where the barcode goes.')
      : [];
  });
}

function checkBarcode({ report }: Cover, { printer, cover, copyright }: Settings): Finding[] {
  const { bound, cover: preset } = PRESETS[printer];
  const isWanted = cover.barcode ?? (bound && !preset.addsBarcode);
  if (!isWanted || report.barcode || isbnDigits(copyright.isbn ?? '')) return [];
  return finding(
    'barcode',
    cover.barcode ? 'fault' : 'note',
    'The cover has no barcode, because the book has no valid ISBN. Its place is left clear.',
  );
}

function checkPictures(marks: readonly Mark[]): Finding[] {
  const coarse = marks
    .filter((mark) => mark.kind === 'picture')
    .filter((picture) => resolutionOf(picture) < LEAST_DPI - 0.5);
  return [...new Map(coarse.map((picture) => [picture.image, picture])).values()].flatMap((picture) => {
    const [across, down] = [picture.width, picture.height].map(pixelsFor);
    const found = `“${picture.image.name}” has ${Math.floor(resolutionOf(picture))} pixels to the inch on the cover, and print needs ${LEAST_DPI}.`;
    return finding('picture-resolution', 'fault', `${found} Use a picture of at least ${across} × ${down} pixels.`);
  });
}

/** Art with its own lettering was drawn for one size. Cropped to another, its spine would miss the folds. */
function checkArt({ art, sheet }: Cover, { cover }: Settings): Finding[] {
  if (!art || cover.lettering !== false) return [];
  const { image, width, height } = art;
  const pointsAPixel = Math.max(width / image.width, height / image.height);
  const lost = Math.max(image.width * pointsAPixel - width, image.height * pointsAPixel - height) / 72;
  const isWrap = art.x === 0;
  if (lost <= (isWrap ? 1 / 16 : 1 / 4)) return [];
  const [across, down] = [width, height].map(pixelsFor);
  const place = isWrap ? `the wrap of a book of ${sheet.pages} pages` : 'the front';
  const found = `“${image.name}” is not the shape of ${place}, so ${lost.toFixed(2)} in of it would be cut off.`;
  return finding('cover-art', 'fault', `${found} Draw it on the cover’s template, at ${across} × ${down} pixels.`);
}

function checkContrast(marks: readonly Mark[]): Finding[] {
  const ratios = marks.flatMap((mark) =>
    mark.kind === 'text' && mark.over !== undefined ? { text: mark.text, ratio: contrast(mark.ink, mark.over) } : [],
  );
  const [worst] = ratios.sort((a, b) => a.ratio - b.ratio);
  if (!worst || worst.ratio >= LEAST_CONTRAST) return [];
  const found = `“${worst.text}” on the cover has a contrast of ${(Math.floor(worst.ratio * 10) / 10).toFixed(1)} to 1 with its background`;
  return finding(
    'contrast',
    'fault',
    `${found}, and needs ${LEAST_CONTRAST} to 1. Choose colours that differ more in lightness.`,
  );
}

/** Our own conversion keeps within the limit, so only a colour that was given as CMYK can pass it. */
function checkInkLimit(marks: readonly Mark[], { printer }: Settings): Finding[] {
  const { name, cover } = PRESETS[printer];
  const { mostInk } = cover;
  if (mostInk === undefined) return [];
  const paints = new Set<Paint | undefined>(
    marks.flatMap((mark) => ['ink' in mark ? mark.ink : undefined, 'fill' in mark ? mark.fill : undefined]),
  );
  return [...paints].flatMap((paint) => {
    const total = typeof paint === 'string' ? Math.round(100 * cmykOf(paint).reduce((sum, ink) => sum + ink)) : 0;
    return total > mostInk
      ? finding('ink', 'fault', `The colour ${paint} has ${total}% ink, and ${name} allows ${mostInk}%.`)
      : [];
  });
}
