import { layersOf } from '../../layout/board.ts';
import type { Plan } from '../../layout/page.ts';
import type { Work } from '../../input/progress.ts';
import type { Typesetter } from '../../layout/type/typesetter.ts';
import { matrixOf } from './paths.ts';
import { PdfDocument, toBytes } from './pdfkit.ts';
import { Pen } from './pen.ts';
import { Resources } from './resources.ts';

export function* paintingPdf(plan: Plan, type: Typesetter): Work<Promise<Uint8Array<ArrayBuffer>>> {
  const { width, height, pages, bleed = 0 } = plan;
  const document = openDocument(plan);
  const bytes = toBytes(document);
  const resources = new Resources(document, plan.cmyk ?? false);
  const boxInside = (inset: number): number[] => [inset, inset, width - inset, height - inset];
  const boxes = { TrimBox: boxInside(bleed), ...((bleed > 0 || plan.pdfX) && { BleedBox: boxInside(0) }) };
  const targets = new Set(
    pages.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'link' ? item.page : []))),
  );

  for (const page of pages) {
    document.addPage({ size: [width, height], margin: 0 });
    Object.assign(document.page.dictionary.data, boxes, { UserUnit: undefined });
    for (const layer of layersOf(page, type)) {
      const operators = new Pen(type, resources).write(layer.marks, `${matrixOf(layer)} cm`);
      document.addContent(layer.background ? `/Artifact BMC\n${operators}\nEMC` : operators);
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

function openDocument({ info, pdfX, pages, width }: Plan): PdfDocument {
  // pdfkit makes the file's identifier from these. With no real date among them, the same book gives the same bytes.
  const CreationDate = new Date(0);
  const identity = { CreationDate, Title: (info ?? pdfX)?.title ?? '', Extent: `${pages.length} ${width}` };
  const document = new PdfDocument({
    autoFirstPage: false,
    font: null,
    info: identity,
    ...(info && { lang: info.language, displayTitle: true }),
  });
  const entries = info ? { Title: info.title, ...(info.author && { Author: info.author }), Creator: 'Hashi Kit' } : {};
  // pdfkit insists on reading a date, but writes only the entries that it can enumerate.
  document.info = Object.defineProperty(entries, 'CreationDate', { value: CreationDate });
  if (pdfX) declarePdfX(document, pdfX);
  return document;
}

/** Adds what PDF/X-1a:2001 asks for. A registered printing condition is only named, so no ICC profile is embedded. */
function declarePdfX(document: PdfDocument, { title, year = 2001 }: NonNullable<Plan['pdfX']>): void {
  // The standard needs dates, and the clock would make each file different.
  const date = new Date(`${String(year).padStart(4, '0')}-01-01T00:00:00Z`);
  document.info = { Title: title, Creator: 'Hashi Kit', CreationDate: date, ModDate: date };
  // pdfkit writes a plain string as a name, and a String object as text.
  const text = (value: string): object => new String(value);
  const intent = document.ref({
    Type: 'OutputIntent',
    S: 'GTS_PDFX',
    OutputConditionIdentifier: text('CGATS TR 001'),
    OutputCondition: text('SWOP, coated paper'),
    Info: text('U.S. Web Coated (SWOP) v2'),
    RegistryName: text('http://www.color.org'),
  });
  intent.end();
  document._root.data.OutputIntents = [intent];
  // pdfkit would write every value here as text, and Trapped has to be a name.
  const Trapped = { [Symbol.toStringTag]: 'Name', toString: () => '/False' };
  Object.assign(document.info, { GTS_PDFXVersion: 'PDF/X-1:2001', GTS_PDFXConformance: 'PDF/X-1a:2001', Trapped });
}
