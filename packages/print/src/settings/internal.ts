// What a form or a command line needs, without the weight of pdfkit and fontkit.
export { describePages, describeReport } from '../preflight/describe.ts';
export { describeProgress } from '../progress.ts';
export { PRESETS, PRINTERS } from './printers.ts';
export { checkSettings, readSettings, readWords, SETTINGS_FORMAT, writeSettings } from './schema.ts';
export { DESIGNS, LAYOUTS, PARTS, PER_PAGE, type Settings, withDefaults } from './settings.ts';
export { nameTrim, pointsIn, TRIMS } from './trims.ts';
export { PALETTE_NAMES, PALETTES } from './cover.ts';
export { mapFileNames } from './file-names.ts';
export { dictionaryOf, LANGUAGES } from '../words/words.ts';
export { checkPanelSettings, PANEL_PARTS } from '../panel/settings.ts';
