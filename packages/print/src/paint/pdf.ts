import { layersOf } from '../plan/board.ts';
import type { Plan } from '../plan/page.ts';
import type { Work } from '../progress.ts';
import type { Typesetter } from '../type/typesetter.ts';
import { round } from './paths.ts';
import { PdfDocument, toBytes } from './pdfkit.ts';
import { Pen } from './pen.ts';
import { Resources } from './resources.ts';

export function* paintingPdf(plan: Plan, type: Typesetter): Work<Promise<Uint8Array<ArrayBuffer>>> {
  const { width, height, pages } = plan;
  const document = openDocument(plan);
  const bytes = toBytes(document);
  const resources = new Resources(document);
  const targets = new Set(
    pages.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'link' ? item.page : []))),
  );

  for (const page of pages) {
    document.addPage({ size: [width, height], margin: 0 });
    Object.assign(document.page.dictionary.data, { TrimBox: [0, 0, width, height], UserUnit: undefined });
    for (const { x, y, scale, marks } of layersOf(page, type)) {
      const factor = round(scale, 1e6);
      document.addContent(new Pen(type, resources).write(marks, `${factor} 0 0 ${factor} ${round(x)} ${round(y)} cm`));
    }
    for (const link of page.items.filter((item) => item.kind === 'link')) {
      const [x, y, across, down] = [link.x, link.y, link.width, link.height].map(Math.round);
      document.annotate(x, y, across, down, { Subtype: 'Link', Dest: `p${link.page}` });
    }
    if (targets.has(page.number)) document.addNamedDestination(`p${page.number}`);
    if (page.chapter && plan.info) document.outline.addItem(page.chapter);
    yield { phase: 'painting', done: page.number, total: pages.length };
  }
  document.end();
  return bytes;
}

function openDocument({ info, pages, width }: Plan): PdfDocument {
  // pdfkit makes the file's identifier from these. With no real date among them, the same book gives the same bytes.
  const CreationDate = new Date(0);
  const identity = { CreationDate, Title: info?.title ?? '', Extent: `${pages.length} ${width}` };
  const document = new PdfDocument({
    autoFirstPage: false,
    font: null,
    info: identity,
    ...(info && { lang: 'en', displayTitle: true }),
  });
  const entries = info ? { Title: info.title, ...(info.author && { Author: info.author }), Creator: 'Hashi Kit' } : {};
  // pdfkit insists on reading a date, but writes only the entries that it can enumerate.
  document.info = Object.defineProperty(entries, 'CreationDate', { value: CreationDate });
  return document;
}
