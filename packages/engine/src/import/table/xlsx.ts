// The cells of an .xlsx workbook, and what the library that reads them does not tell: what is hidden, and which formulas
// were never worked out.
import { strToU8, zipSync } from 'fflate/browser';
import readXlsxFile, { type Sheet as SheetCells } from 'read-excel-file/universal';
import { LIMITS } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { unzipWithin } from '../inflate.ts';

export interface Sheet {
  readonly name: string;
  readonly rows: SheetCells['data'];
  readonly isHidden: boolean;
  /** Both count from 0. */
  readonly hiddenRows: ReadonlySet<number>;
  readonly isColumnHidden: (column: number) => boolean;
  /** The addresses, such as B3, of the formulas that have no stored value. */
  readonly bareFormulas: readonly string[];
}

/** Counting the empty cells above and to the left of filled ones, for which the library makes room. */
const MOST_CELLS = 5_000_000;

export async function sheetsOf(bytes: Uint8Array): Promise<Result<Sheet[]>> {
  try {
    const files = unzipWithin(bytes, LIMITS.fileBytes, /\.(xml|rels)$/);
    if (!files)
      return fail('file-too-large', `The workbook unpacks to over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    const workbook = files.get('xl/workbook.xml');
    if (workbook === undefined) return fail('not-text', describeArchive(files));
    if ([...files.values()].reduce((cells, xml) => cells + cellsSpanned(xml), 0) > MOST_CELLS) {
      return fail('file-too-large', `The workbook's sheets span over the limit of ${MOST_CELLS / 1e6} million cells.`);
    }
    // The library takes only an archive, and would unpack the original without a limit.
    const parts = Array.from(files, ([name, xml]) => [name, strToU8(withLosslessCells(xml))] as const);
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
    const relations = tagsIn(files.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
    const paths = new Map(
      relations.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^\/xl\//, '')]),
    );
    return ok(
      tagsIn(workbook, 'sheet').map((tag, index) => {
        const xml = files.get(`xl/${paths.get(attribute(tag, '\\w+:id'))}`) ?? '';
        // A chart has a sheet of its own, with no cells.
        const { sheet: name, data: rows = [] } = sheets[index] as Pick<SheetCells, 'sheet'> & Partial<SheetCells>;
        const columns = tagsIn(xml, 'col')
          .filter(isHidden)
          .map((col) => ['min', 'max'].map((end) => Number(attribute(col, end))));
        return {
          name,
          rows,
          isHidden: /hidden/i.test(attribute(tag, 'state')),
          hiddenRows: new Set(
            tagsIn(xml, 'row')
              .filter(isHidden)
              .map((row) => Number(attribute(row, 'r')) - 1),
          ),
          isColumnHidden: (column) => columns.some(([min, max]) => column + 1 >= min && column < max),
          bareFormulas: bareFormulasIn(xml, /fullCalcOnLoad="(1|true)"/.test(workbook)),
        };
      }),
    );
  } catch {
    return fail('bad-workbook', 'This workbook is damaged or cut short. Save it again, as .xlsx or CSV.');
  }
}

function describeArchive(files: ReadonlyMap<string, string>): string {
  if (files.has('word/document.xml')) return 'This is a Word document. Save it as plain text.';
  if (files.has('content.xml')) return 'This is an OpenDocument file. Save it as .xlsx, CSV or plain text.';
  return 'This is a zip archive, but no .xlsx workbook. Unpack it or, if it is a spreadsheet, save it as .xlsx or CSV.';
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
}

function isHidden(tag: string): boolean {
  return /\shidden\s*=\s*["'](1|true)/.test(tag);
}

/** Programs that cannot work formulas out store no value, or store 0 and mark the workbook as stale. */
function bareFormulasIn(xml: string, isStale: boolean): string[] {
  const formula = /(<(?:\w+:)?c\s[^<>]*>)\s*<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<[^<>]*>)\s*(?:<(?:\w+:)?v>([^<]*))?/g;
  return [...xml.matchAll(formula)]
    .filter(([, cell, value]) => (value ? isStale && value === '0' : attribute(cell, 't') !== 'str'))
    .map(([, cell]) => attribute(cell, 'r'));
}

/** The library reads an error such as `#REF!` as an empty cell, which is water, and knows one spelling of `date1904`. */
function withLosslessCells(xml: string): string {
  return xml.replaceAll(' t="e"', ' t="str"').replace('date1904="true"', 'date1904="1"');
}

/** How many rows a sheet has, and how many cells lie between A1 and its last filled row and column. */
function cellsSpanned(xml: string): number {
  let [rows, filledRows, filledColumns] = [0, 0, 0];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s[^<>]*>/g)) {
    const [, letters = '', row = '0'] = /\sr\s*=\s*["']([^\d"']*)([^"']*)/.exec(tag) ?? [];
    rows = Math.max(rows, Number(row) || 0);
    if (!letters || tag.endsWith('/>')) continue;
    filledRows = Math.max(filledRows, Number(row) || 0);
    filledColumns = Math.max(
      filledColumns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows + filledRows * filledColumns;
}
