// Reads a finished PDF back, with no help from the code that wrote it.
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { type Circle, type Drawing, drawingsOf, type Point } from './pdf-marks.ts';

export type Pdf = Awaited<ReturnType<typeof readPdf>>;
export type PdfPage = Pdf['pages'][number];

/** An island's radius as a share of a cell. */
const RADIUS = 0.4;

export async function readPdf(bytes: Uint8Array) {
  const loading = getDocument({ data: new Uint8Array(bytes), stopAtErrors: true });
  const document = await loading.promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) pages.push(await readPage(document, number));
  const outline = (await document.getOutline()) ?? [];
  const bookmarks = await Promise.all(
    outline.map(async ({ title, dest }) => ({ title, page: await pageAt(document, dest!) })),
  );
  const info = (await document.getMetadata()).info as Record<string, unknown>;
  await loading.destroy();
  return { pages, bookmarks, info };
}

async function readPage(document: PDFDocumentProxy, number: number) {
  const page = await document.getPage(number);
  const [, , width, height] = page.view;
  const drawings = await drawingsOf(page);
  const boards = drawings.filter(isBoard);
  const words = drawings.filter((drawing) => !boards.includes(drawing)).flatMap((drawing) => drawing.words);
  const links = await Promise.all(
    (await page.getAnnotations()).map(async ({ rect: [left, bottom, right, top], dest }) => ({
      covers: ({ x, y }: Point) => x >= left - 1 && x <= right && y >= height - top && y <= height - bottom,
      page: await pageAt(document, dest),
    })),
  );
  return {
    number,
    width,
    height,
    isBlank: drawings.length === 0,
    /** Lines of text outside the boards, and the same joined by spaces. */
    words,
    text: words.map(({ text }) => text).join(' '),
    boards: boards.map(boardOf),
    links,
    smallestType: Math.min(...drawings.flatMap((drawing) => drawing.words.map(({ size }) => size))),
    thinnestLine: Math.min(...drawings.flatMap(({ lineWidths }) => lineWidths)),
  };
}

async function pageAt(document: PDFDocumentProxy, destination: string | unknown[]) {
  const [page] = typeof destination === 'string' ? (await document.getDestination(destination))! : destination;
  return (await document.getPageIndex(page)) + 1;
}

function clueOf({ words }: Drawing, disc: Circle) {
  return words.find(({ x, y, width }) => Math.hypot(x + width / 2 - disc.x, y - disc.y) < disc.radius);
}

function isBoard(drawing: Drawing) {
  return drawing.discs.length > 0 && drawing.discs.every((disc) => clueOf(drawing, disc));
}

/** Rows and columns count from the first that hold an island, so water round the edge is not seen. */
function boardOf(drawing: Drawing) {
  const { discs, strokes } = drawing;
  const cell = discs[0].radius / RADIUS;
  const [xs, ys] = [discs.map(({ x }) => x), discs.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const cellAt = ({ x, y }: Point) => [Math.abs(Math.round((y - top) / cell)), Math.abs(Math.round((x - left) / cell))];
  const [lastRow, lastCol] = cellAt({ x: Math.max(...xs), y: Math.max(...ys) });

  const cells = Array.from({ length: lastRow + 1 }, () => new Array<string>(lastCol + 1).fill('.'));
  for (const disc of discs) {
    const [row, col] = cellAt(disc);
    cells[row][col] = clueOf(drawing, disc)!.text;
  }
  const counts = new Map<string, number>();
  for (const { from, to } of strokes.filter(
    ({ from, to, dashed }) => !dashed && (from.x === to.x || from.y === to.y),
  )) {
    const line = [...cellAt(from), ...cellAt(to)].join();
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return {
    rows: cells.map((row) => row.join('')),
    bridges: [...counts].map(([line, count]) => [...line.split(',').map(Number), count]),
    dashedLines: strokes.filter(({ dashed }) => dashed).length,
    /** Row and column numbers. */
    labels: drawing.words.length - discs.length,
    dots: drawing.dots,
    cell,
    clueSize: clueOf(drawing, discs[0])!.size,
    box: {
      left: left - cell / 2,
      top: top - cell / 2,
      right: left + (lastCol + 0.5) * cell,
      bottom: top + (lastRow + 0.5) * cell,
    },
  };
}
