import type { PreflightReport } from '@hashi-kit/print';

/** The pages that lie open with this one, or with the nearest that exists. A book's first page lies alone, on the right. */
export function spreadAt({ pages, layout }: Pick<PreflightReport, 'pages' | 'layout'>, wanted: number): number[] {
  const page = Math.max(1, Math.min(pages, wanted));
  const isLeft = page % 2 === (layout === 'book' ? 0 : 1);
  const left = isLeft ? page : page - 1;
  return [left, left + 1].filter((each) => each >= 1 && each <= pages);
}
