export { pageToSvg } from './paint/svg.ts';
export { printProof, printWith } from './print.ts';
export { supervise } from './progress.ts';
export { newMemory, type Proof, proofing } from './proof.ts';
export { addFont, type Fonts, loadFonts } from './type/faces.ts';
export { type Assets, type FileSource, filesFrom, loadAssets } from './assets/assets.ts';
export { coverToSvg, frontToSvg } from './cover/cover.ts';
export { type PanelProof, printPanelProof, printPanelsWith, proofPanels } from './panel/panels.ts';
