export { pageToSvg } from './output/paint/svg.ts';
export { printProof, printWith } from './documents/print.ts';
export { supervise } from './input/progress.ts';
export { newMemory, preparing, type Proof, proofing } from './documents/proof.ts';
export { addFont, type Fonts, loadFonts } from './input/fonts.ts';
export { type Assets, type FileSource, filesFrom, loadAssets } from './input/assets/assets.ts';
export { templateOf } from './documents/cover/template.ts';
export { coverToSvg, printedPlanOf, frontToSvg } from './documents/cover/cover.ts';
export { type PanelProof, printPanelProof, printPanelsWith, proofPanels } from './documents/panel/panels.ts';
