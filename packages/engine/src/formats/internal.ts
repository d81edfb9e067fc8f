export { entryOf, isDate, recordOf } from './entry.ts';
export { refuseBytes, refuseCount } from './file-limits.ts';
