export { spreadsheetLine } from './csv.ts';
export { dayOf, isDate } from './days.ts';
export { readEditorLink, writeEditorLink } from './editor-link.ts';
export { refuseBytes } from './file-limits.ts';
export { parseJson } from './json.ts';
export { plannedOf } from './planned.ts';
export { describeLoss, TEXT_FORMATS, type TextFormat, writePuzzles, writerOf } from './write.ts';
