// The publisher's own art over the whole front or the whole wrap, and our lettering on top of it.
import type { Image } from '../../input/assets/image.ts';
import type { CoverSettings } from '../../input/settings/settings.ts';
import { contrast, hexOf, mix, rgbOf } from '../../layout/colour.ts';
import { between, bottomOf, inset, type Sheet } from '../../layout/cover-sheet.ts';
import type { Box, Layer, Picture } from '../../layout/page.ts';
import { pixelsOf } from '../../output/paint/pixels.ts';
import { measureInk } from '../../output/preflight/ink.ts';
import { backgroundLayer, block, type Canvas, column, layer, logoIn } from './drawing.ts';

/** WCAG's least ratio for small type. */
const LEAST_CONTRAST = 4.5;
/** The art is looked at this finely, which is about the width of a letter's stroke. */
const SAMPLE_DPI = 40;
/** So much of the art behind a text may be too near it in lightness, as a few stars in a night sky are. */
const STRAY_SHARE = 0.01;

/** The art in its place, with the bleed. Unless the settings say, it takes the place whose shape is nearer its own. */
export function placeArt(image: Image, { artArea }: CoverSettings, sheet: Sheet, behind: string): Picture {
  const wrap = { x: 0, y: 0, width: sheet.width, height: sheet.height };
  const front = { ...wrap, x: sheet.trim.front.x, width: sheet.width - sheet.trim.front.x };
  const misfit = ({ width, height }: Box): number => Math.abs(Math.log(width / height / (image.width / image.height)));
  const isWrap = artArea ? artArea === 'wrap' : misfit(wrap) < misfit(front);
  return { kind: 'picture', ...(isWrap ? wrap : front), image, behind };
}

/** The part of a picture that lies in a box. */
export function cropTo(picture: Picture, box: Box): Picture {
  const { image } = picture;
  const scale = Math.min(image.width / picture.width, image.height / picture.height);
  const span = (from: number, length: number, whole: number): [start: number, count: number] => {
    const start = Math.max(0, Math.min(whole - 1, Math.round(whole / 2 + from * scale)));
    return [start, Math.max(1, Math.min(whole - start, Math.round(length * scale)))];
  };
  const [left, width] = span(box.x - picture.x - picture.width / 2, box.width, image.width);
  const [top, height] = span(box.y - picture.y - picture.height / 2, box.height, image.height);
  const rgba = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 4 * ((top + row) * image.width + left);
    rgba.set(image.rgba.subarray(from, from + 4 * width), 4 * row * width);
  }
  return { ...picture, ...box, image: { ...image, width, height, rgba } };
}

function coloursOf(picture: Picture, dpi: number): string[] {
  const { data } = pixelsOf(picture, dpi);
  return Array.from({ length: data.length / 3 }, (_, at) => hexOf([...data.subarray(3 * at, 3 * at + 3)]));
}

/** A deep shade of the art's commonest colour, for the parts of the cover that the art does not fill. A mean would be mud. */
export function shadeOf(image: Image): string {
  const colours = coloursOf({ kind: 'picture', x: 0, y: 0, width: 72, height: 72, image, behind: '#ffffff' }, 12);
  const likenessOf = (colour: string): number =>
    colours.filter((other) => rgbOf(other).every((value, channel) => Math.abs(value - rgbOf(colour)[channel]) < 40))
      .length;
  const likenesses = colours.map(likenessOf);
  return mix(colours[likenesses.indexOf(Math.max(...likenesses))], '#0a1230', 0.68);
}

/**
 * Lettering straight on the art, in a colour that can be read all over its place. Where the art is too busy for any,
 * the lettering stands on a plate of the background's colour: `plate`, or one just larger than itself.
 */
export function overArt(canvas: Canvas, art: Picture, draw: (canvas: Canvas) => Layer[], plate?: Box): Layer[] {
  const { palette, type, unit } = canvas;
  const layers = draw(canvas);
  const marks = layers.flatMap((each) => each.marks);
  if (marks.length === 0) return [];
  const boxOf = (shown: readonly Layer[]): Box => {
    const { left, right, top, bottom } = measureInk({ number: 1, items: [], layers: shown }, type);
    return { x: left, y: top, width: right - left, height: bottom - top };
  };
  const colours = layers.flatMap((each) =>
    each.marks.flatMap((mark) => coloursOf(cropTo(art, boxOf([{ ...each, marks: [mark] }])), SAMPLE_DPI)),
  );
  const worstFor = (ink: string): { colour: string; ratio: number } =>
    colours.map((colour) => ({ colour, ratio: contrast(ink, colour) })).sort((a, b) => a.ratio - b.ratio)[
      Math.floor(colours.length * STRAY_SHARE)
    ];
  const canBeRead = (ink: string): boolean => worstFor(ink).ratio >= LEAST_CONTRAST;
  const text = [palette.text, palette.light, palette.dark].find(canBeRead);
  // A PDF for print has no transparency, so a logo always needs a plain colour behind it.
  if (text === undefined || marks.some(({ kind }) => kind === 'picture'))
    return [
      backgroundLayer([block(plate ?? inset(boxOf(layers), -14 * unit), palette.background, plate ? 0 : 6 * unit)]),
      ...layers,
    ];
  const accent = canBeRead(palette.accent) ? palette.accent : text;
  return draw({ ...canvas, palette: { ...palette, background: worstFor(text).colour, text, accent } });
}

/** The title at the head of the front and the author at its foot, which leaves the middle to the art. */
export function letterFront(canvas: Canvas, art: Picture, safe: Box): Layer[] {
  const { content, unit } = canvas;
  const area = inset(safe, 18 * unit);
  const head = ({ palette }: Canvas): Layer[] => {
    const plain = { align: 'centre', over: palette.background, ink: palette.text } as const;
    const topLine = content.inCapitals(content.kind);
    const { marks } = column(canvas, area, 'top', [
      {
        ...plain,
        text: topLine,
        face: 'sans',
        size: 11 * unit,
        tracking: 0.16,
        ink: palette.accent,
        height: 11 * unit,
        gap: 0,
      },
      {
        ...plain,
        text: content.title,
        face: 'display',
        size: 64 * unit,
        spacing: 1.04,
        height: 140 * unit,
        gap: 22 * unit,
      },
      { ...plain, text: content.subtitle, face: 'bold', size: 16 * unit, height: 42 * unit, gap: 26 * unit },
      {
        ...plain,
        text: content.volume,
        face: 'display',
        size: 30 * unit,
        ink: palette.accent,
        height: 30 * unit,
        gap: 22 * unit,
      },
    ]);
    return [layer(marks)];
  };
  const foot = ({ palette }: Canvas): Layer[] => {
    const plain = { align: 'centre', over: palette.background, face: 'bold' } as const;
    const logoLine = inset(between(area, bottomOf(area) - 28 * unit, bottomOf(area)), area.width * 0.3, 0);
    const logo = content.logo && logoIn(content.logo, logoLine, 0.5, palette.background);
    const facts = [content.count, content.range].filter(Boolean).join(' · ');
    const { marks } = column(canvas, logo ? between(area, area.y, logo.y - 14 * unit) : area, 'foot', [
      { ...plain, text: content.author, size: 18 * unit, ink: palette.text, height: 18 * unit, gap: 0 },
      { ...plain, text: facts, size: 20 * unit, ink: palette.accent, height: 20 * unit, gap: 14 * unit },
    ]);
    return [layer(logo ? [...marks, logo] : marks)];
  };
  return [...overArt(canvas, art, head), ...overArt(canvas, art, foot)];
}
