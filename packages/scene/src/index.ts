export { drawSvg, type SvgOptions } from './svg.ts';
