// What a form or a command line needs, without the weight of pdfkit and fontkit.
export { describePages, describeReport } from '../preflight/describe.ts';
export { describeProgress } from '../progress.ts';
export { PRESETS, PRINTERS } from './printers.ts';
export { checkSettings, readSettings, SETTINGS_FORMAT, writeSettings } from './schema.ts';
export { LAYOUTS, PARTS, PER_PAGE, type Settings, withDefaults } from './settings.ts';
export { nameTrim, TRIMS } from './trims.ts';
