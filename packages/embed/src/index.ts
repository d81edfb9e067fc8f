export {
  COLOUR_NAMES,
  type ColourName,
  type Colours,
  contrastWarnings,
  coloursShown,
  DEFAULT_COLOURS,
  schemeFor,
} from './colours.ts';
export { FILE_NAMES, languageFileName, slugOf } from './file-names.ts';
export { GENERATED_SIZE, HEIGHT_RULE, reservedHeight } from './height.ts';
export { embedFiles, holdsExport, isExportedFile, type Way, WAYS } from './kit.ts';
export { EMBED_CHOICES, type EmbedChoices, type EmbedOptions, HEIGHT_RANGE, todayIn } from './options.ts';
export { standalonePage } from './pages.ts';
export { pictureOf } from './pictures.ts';
export { type Embed, planEmbed } from './plan.ts';
export type { Scripts } from './scripts.ts';
export { addressWarnings, dateWarnings, verdictWarnings } from './warnings.ts';
export { shortcodeOf, WORDPRESS_PLUGIN, wordPressSteps } from './wordpress.ts';
export { describeEntry } from './words.ts';
