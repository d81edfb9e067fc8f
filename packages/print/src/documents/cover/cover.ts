import { pageToSvg } from '../../output/paint/svg.ts';
import { type Box, type Layer, type Page, type Picture, type Plan, shift } from '../../layout/page.ts';
import type { Pagination } from '../../layout/pagination.ts';
import { isbnDigits } from '../../input/settings/isbn.ts';
import { LEAST_DPI, PRESETS } from '../../input/settings/printers.ts';
import type { DesignName } from '../../input/settings/settings.ts';
import { POINTS_PER_INCH } from '../../input/settings/trims.ts';
import type { Fonts } from '../../input/fonts.ts';
import { Typesetter } from '../../layout/type/typesetter.ts';
import { cropTo, letterFront, overArt, placeArt, shadeOf } from './art.ts';
import { backLogo, drawBack } from './back.ts';
import { drawBarcode } from './barcode.ts';
import { children } from './children.ts';
import { classic } from './classic.ts';
import { contentOf } from './content.ts';
import { backgroundLayer, block, type Canvas, type CoverDesign, layer } from './drawing.ts';
import { modern } from './modern.ts';
import { paletteFor } from './palette.ts';
import { playful } from './playful.ts';
import { type Cover, inset, sheetFor } from '../../layout/cover-sheet.ts';
import { drawSpine } from './spine.ts';

const COVER_DESIGNS: Readonly<Record<DesignName, CoverDesign>> = { classic, modern, playful, children };

/** In inches. A printer may allow less, but a cover looks cramped with it. */
const LEAST_MARGIN = 0.375;

/** The cover for an interior that has been set, and whose page count is therefore known. */
export function designCover(pagination: Pagination, interior: Plan, fonts: Fonts): Cover {
  const { settings, assets } = pagination.design;
  const preset = PRESETS[settings.printer].cover;
  const {
    design: name = settings.design,
    barcode: wantsBarcode = !preset.addsBarcode,
    lettering = true,
  } = settings.cover;
  const design = COVER_DESIGNS[name];
  const sheet = sheetFor(settings, interior.pages.length);
  const { width, height, bleed, trim } = sheet;
  const margin = Math.max(LEAST_MARGIN, preset.safeMargin) * POINTS_PER_INCH;
  const [back, front] = [inset(trim.back, margin), inset(trim.front, margin)];
  const type = new Typesetter(fonts, name, assets);
  const image = settings.cover.art === undefined ? undefined : assets.images.get(settings.cover.art);
  const { colours = image && { background: shadeOf(image) } } = settings.cover;
  const palette = paletteFor(colours, design.palette, settings.volume);
  const canvas = {
    type,
    sheet,
    palette,
    content: contentOf(pagination),
    unit: Math.min(front.width / 378, front.height / 540),
  };

  const { isbn = '' } = settings.copyright;
  const digits = wantsBarcode ? isbnDigits(isbn) : undefined;
  const barcode = digits === undefined ? undefined : layer(drawBarcode(canvas, digits, isbn));
  const art = image && placeArt(image, settings.cover, sheet, palette.background);
  const wrapArt = art?.x === 0 ? art : undefined;
  /** Draws a part straight on the design's backdrop, or over the art that covers it. */
  const part = (over: Picture | undefined, draw: (canvas: Canvas) => Layer[], plate?: Box): Layer[] =>
    !over ? draw(canvas) : lettering ? overArt(canvas, over, draw, plate) : [];
  const backText = (on: Canvas): ReturnType<typeof drawBack> =>
    drawBack(on, back, wrapArt ? undefined : design.rounding);
  const foot = (!wrapArt && design.foot?.(palette)) || palette.background;
  const sides = {
    back: [
      ...part(wrapArt, (on) => [layer(backText(on).marks)]),
      ...part(wrapArt, (on) => [layer(backLogo(on, back, foot))]),
      ...(barcode ? [barcode] : []),
    ],
    spine:
      !sheet.isLoose && sheet.pages >= preset.spineTextFrom
        ? part(wrapArt, (on) => drawSpine(on, wrapArt ? undefined : design.spineEnd?.(on)), {
            ...trim.spine,
            y: 0,
            height,
          })
        : [],
    front: !art ? design.front(canvas, front) : lettering ? letterFront(canvas, art, front) : [],
  };
  const backdrop = backgroundLayer([
    block({ x: 0, y: 0, width, height }, palette.background),
    ...((!wrapArt && design.backdrop?.(canvas)) || []),
    ...(art ? [art] : []),
  ]);
  const pages = [{ number: 1, items: [], layers: [backdrop, ...sides.back, ...sides.spine, ...sides.front] }];
  const inInches = (points: number): number => Number((points / POINTS_PER_INCH).toFixed(4));
  return {
    plan: { ...interior, width, height, pages, bleed, cmyk: preset.mostInk !== undefined },
    type,
    report: {
      width: inInches(sheet.isLoose ? trim.front.width : width),
      height: inInches(sheet.isLoose ? trim.front.height : height),
      spine: sheet.isLoose ? 0 : inInches(trim.spine.width),
      spineText: sides.spine.length > 0,
      barcode: digits ?? null,
    },
    sheet,
    sides,
    barcode,
    art,
    backTextFits: (wrapArt && !lettering) || backText(canvas).fits,
  };
}

/** What goes to the printer: the wrap, or for a desk printer the front and then the back. */
export function printedPlanOf(cover: Cover): Plan {
  const { plan, sheet } = cover;
  if (!sheet.isLoose) return plan;
  const pages = (['front', 'back'] as const).map((side, index): Page => {
    const { x, y } = sheet.trim[side];
    return { number: index + 1, items: [], layers: shift(layersOn(cover, side), -x, -y) };
  });
  return { ...plan, width: sheet.trim.front.width, height: sheet.trim.front.height, bleed: 0, pages };
}

/** The whole cover with its bleed. */
export function coverToSvg({ plan, type }: Cover): string {
  return pageToSvg(plan, plan.pages[0], type);
}

/** The front as it is once trimmed. */
export function frontToSvg(cover: Cover): string {
  const { plan, type, sheet } = cover;
  const page = { ...plan.pages[0], layers: layersOn(cover, 'front') };
  return pageToSvg(plan, page, type, { view: sheet.trim.front, dpi: LEAST_DPI });
}

/** One side over its backdrop. The art is cut to it, since the rest would more than double a file's size. */
function layersOn({ plan, sheet, sides, art }: Cover, side: 'front' | 'back'): Layer[] {
  const [backdrop] = plan.pages[0].layers!;
  const shownArt = art && (side === 'front' || art.x === 0) ? [cropTo(art, sheet.trim[side])] : [];
  return [{ ...backdrop, marks: [...backdrop.marks.filter((mark) => mark !== art), ...shownArt] }, ...sides[side]];
}
