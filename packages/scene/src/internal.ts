export { CONTROL_SIZES } from './controls.ts';
export { DOT_RADIUS, drawIsland, drawLabels, drawLine, drawScene, HALF_DIGIT } from './draw.ts';
export { type Hit, hitTest } from './hit.ts';
export { CELL, cellAt, centreOf, ISLAND_RADIUS, type Layout, layOut, type Point, shownCell } from './layout.ts';
export {
  boundsPosition,
  bridgesPosition,
  highlight,
  type IslandLook,
  type LineLook,
  type Position,
  type Spot,
} from './position.ts';
export type { Dash, Shape } from './shapes.ts';
export { type Attributes, element, escapeMarkup } from './markup.ts';
export { sceneToSvg } from './svg.ts';
export { drawBadges, type FramePicture, framePosition } from './frame.ts';
