import type { Box, Layer, Picture, Plan } from './page.ts';
import type { Typesetter } from './type/typesetter.ts';
import { BARCODE_AREA, BLEED, PRESETS, spineOf } from '../input/settings/printers.ts';
import type { Settings } from '../input/settings/settings.ts';
import { PAGE_SIZES, POINTS_PER_INCH } from '../input/settings/trims.ts';

export type Side = 'back' | 'spine' | 'front';

/** Where everything lies on a one-piece cover, in points from the top left of the bleed. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  readonly pages: number;
  /** In inches, by the printer's formula or our guide, whatever the user gave. */
  readonly estimatedSpine: number;
  /** The front and the back are printed as pages of their own, with no spine or bleed, since a desk printer takes no wrap. */
  readonly isLoose: boolean;
  readonly trim: Readonly<Record<Side, Box>>;
  /** Where the printer allows text and anything else that must not be cut or folded. */
  readonly safe: Readonly<Record<Side, Box>>;
  readonly barcode: Box;
}

/** Lengths are in inches. The width and height include the bleed. A cover of two loose pages has neither that nor a spine. */
export interface CoverReport {
  readonly width: number;
  readonly height: number;
  readonly spine: number;
  readonly spineText: boolean;
  /** The 13 digits of the barcode that was drawn, or null. */
  readonly barcode: string | null;
}

/** A paperback's cover, planned as one page: back, spine and front. */
export interface Cover {
  readonly plan: Plan;
  readonly type: Typesetter;
  readonly report: CoverReport;
  readonly sheet: Sheet;
  /** The plan's layers by where they belong, for preflight. `barcode` is one of the back's. */
  readonly sides: Readonly<Record<Side, readonly Layer[]>>;
  readonly barcode?: Layer;
  /** The publisher's own art, if it fills the front or the wrap. */
  readonly art?: Picture;
  readonly backTextFits: boolean;
}

export function sheetFor({ printer, trim, paper, cover }: Settings, pages: number): Sheet {
  const preset = PRESETS[printer];
  const { width, height } = PAGE_SIZES[trim];
  const estimatedSpine = spineOf(preset, pages, paper);
  const inches = cover.spine ?? estimatedSpine;
  const [bleed, thickness, margin, clearance] = [
    BLEED,
    inches,
    preset.cover.safeMargin,
    preset.cover.spineClearance(inches),
  ].map((length) => length * POINTS_PER_INCH);
  const back = { x: bleed, y: bleed, width, height };
  const spine = { x: bleed + width, y: bleed, width: thickness, height };
  const front = { ...back, x: spine.x + thickness };
  const [across, down] = [BARCODE_AREA.width * POINTS_PER_INCH, BARCODE_AREA.height * POINTS_PER_INCH];
  return {
    width: 2 * (bleed + width) + thickness,
    height: height + 2 * bleed,
    bleed,
    pages,
    estimatedSpine,
    isLoose: !preset.bound && cover.spine === undefined,
    trim: { back, spine, front },
    safe: { back: inset(back, margin), spine: inset(spine, clearance, margin), front: inset(front, margin) },
    barcode: { x: spine.x - margin - across, y: bleed + height - margin - down, width: across, height: down },
  };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export const rightOf = ({ x, width }: Box): number => x + width;
export const bottomOf = ({ y, height }: Box): number => y + height;

/** The part of a box between two heights. */
export function between(box: Box, top: number, bottom: number): Box {
  return { ...box, y: top, height: bottom - top };
}
