import { deflateSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';

/** What a Penpa+ link to `3..2/..../2.1.` unpacks to. */
export const PENPA_LINES = [
  'square,4,3,38,0,1,1,190,152,195,195,0,0,0,0,Title: FuzZzZy%2C too,Author: Me',
  '[0,0,0,0]',
  '["3","2","2"]~"combi"~["hashi",""]',
  '{zR:{z_:[]},zS:{},zN:{"18":["3",6,"1"],"21":[2,6,"1"],"34":["2",6,"1"],"36":["1",6,"1"]},zY:{},zT:[]}',
];

export function penpaLink(lines: readonly string[]) {
  const data = Buffer.from(deflateSync(strToU8(lines.join('\n')))).toString('base64');
  return `https://example.org/penpa-edit/#m=solve&p=${data}`;
}

export async function workbookOf(sheets: Record<string, (string | number | Date | null)[][]>) {
  const book = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }));
  return new Uint8Array(await writeXlsxFile(book).toBuffer());
}

/** The workbook with the XML of one of its parts rewritten, by default its first sheet. */
export function withSheetXml(
  workbook: Uint8Array,
  rewrite: (xml: string) => string,
  sheet = 'xl/worksheets/sheet1.xml',
) {
  const files = unzipSync(workbook);
  return zipSync({ ...files, [sheet]: strToU8(rewrite(strFromU8(files[sheet]))) }, { level: 1 });
}
