export type { Intent, Place } from './surface/intent.ts';
export { surfaceStyles } from './surface/styles.ts';
export { defineSurface, HashiSurface } from './surface/surface.ts';
export { ZOOM_STEP } from './surface/zoom.ts';
