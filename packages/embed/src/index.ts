export { COLOUR_NAMES, type ColourName, type Colours, contrastWarnings, DEFAULT_COLOURS } from './colours.ts';
export { FILE_NAMES, languageFileName, slugOf } from './file-names.ts';
export { embedFiles, type Way, WAYS } from './kit.ts';
export { EMBED_CHOICES, type EmbedChoices, type EmbedOptions, HEIGHT_RANGE } from './options.ts';
export { standalonePage } from './pages.ts';
export { describeEntry, pictureOf } from './pictures.ts';
export { type Embed, planEmbed } from './plan.ts';
export type { Scripts } from './scripts.ts';
export { dateWarnings, verdictWarnings } from './warnings.ts';
