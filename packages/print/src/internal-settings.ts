// What a form or a command line needs, without the weight of pdfkit and fontkit.
export { describePages, describeReport, describeVolume } from './output/preflight/describe.ts';
export { describeProgress } from './input/progress.ts';
export { PRESETS, PRINTERS } from './input/settings/printers.ts';
export { checkSettings, readSettings, readWords, SETTINGS_FORMAT, writeSettings } from './input/settings/schema.ts';
export { DESIGNS, LAYOUTS, PARTS, PER_PAGE, type Settings, withDefaults } from './input/settings/settings.ts';
export { nameTrim, pointsIn, TRIMS } from './input/settings/trims.ts';
export { PALETTE_NAMES, PALETTES } from './input/settings/cover.ts';
export { mapFileNames } from './input/settings/file-names.ts';
export { dictionaryOf, LANGUAGES } from './input/words/words.ts';
export { checkPanelSettings, PANEL_PARTS } from './input/settings/panel.ts';
export {
  countAdded,
  dropGenerated,
  dropRepeats,
  generatedCodes,
  givenEntries,
  heldCodes,
  isFitted,
  onLadder,
  placesOf,
  savedCollection,
} from './input/puzzles/held.ts';
export { asEarlier, nextVolume } from './input/puzzles/volumes.ts';
