import { generate } from '@hashi-kit/engine';
import { type PanelSettings, printPanels, type PrintSettings } from '@hashi-kit/print';
import {
  coverToSvg,
  filesFrom,
  loadAssets,
  templateOf,
  loadFonts,
  newMemory,
  pageToSvg,
  proofing,
  supervise,
} from '@hashi-kit/print/internal';
import { valueOf } from '../support/puzzles.ts';

export interface Picture {
  readonly number: number;
  readonly src: string;
}

/** Which pages to show. */
export interface Excerpt {
  /** The start of a chapter's title. Without one, the count is from the first page. */
  readonly chapter?: string;
  readonly skip?: number;
  readonly count?: number;
}

const fonts = loadFonts();
const memory = newMemory();

const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Lays a document out as the PDF would be, and paints some of its pages. */
export async function paintPages(
  settings: PrintSettings,
  { chapter, skip = 0, count = 2 }: Excerpt,
): Promise<Picture[]> {
  const { plan, type } = valueOf(await supervise(proofing([], settings, valueOf(await fonts), memory)));
  const start = chapter ? plan.pages.findIndex((page) => page.chapter?.startsWith(chapter)) : 0;
  if (start < 0) throw new Error(`No chapter is called "${chapter}".`);
  return plan.pages.slice(start + skip, start + skip + count).map((page) => ({
    number: page.number,
    src: addressOf(pageToSvg(plan, page, type)),
  }));
}

/** Art for the whole wrap: a sun that sets behind hills. */
async function paintSunset(): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(1300, 950);
  const pen = canvas.getContext('2d')!;
  const sky = pen.createLinearGradient(0, 0, 0, 950);
  sky.addColorStop(0, '#0b1040');
  sky.addColorStop(1, '#f09050');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, 1300, 950);
  pen.fillStyle = '#ffeeaa';
  pen.fill(new Path2D('M880 640a90 90 0 1 1 180 0a90 90 0 1 1 -180 0'));
  pen.fillStyle = '#102030';
  pen.fill(new Path2D('M0 950V700Q300 560 650 740Q1000 640 1300 720V950Z'));
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The cover, or its blank template. Art of any name is a sunset. */
export async function paintCover(settings: PrintSettings, asTemplate = false): Promise<string> {
  const art = settings.cover?.art;
  const assets = valueOf(await loadAssets(settings, filesFrom(art ? { [art]: await paintSunset() } : {}), true));
  const { cover } = valueOf(
    await supervise(proofing([], settings, valueOf(await fonts), memory, { assets, cover: true })),
  );
  return addressOf(coverToSvg(asTemplate ? { ...cover!, plan: templateOf(cover!) } : cover!));
}

/** Two days in a row, each with the solution to the day before. */
export async function paintPanels(settings: PanelSettings): Promise<{ date: string; src: string }[]> {
  const entries = [4, 5, 6].map((day) => ({
    puzzle: valueOf(generate({ level: 'normal', style: 'print', width: 9, height: 9, seed: day })),
    name: `No. ${408 + day}`,
    date: `2027-01-0${day}`,
  }));
  const { panels } = valueOf(await printPanels(entries, { ...settings, from: '2027-01-05', to: 'svg' }));
  return panels.map(({ date, bytes }) => ({ date, src: addressOf(new TextDecoder().decode(bytes)) }));
}
