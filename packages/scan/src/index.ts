export type { Pixels } from './grey.ts';
export { scan, type ScannedBoard, type ScannedIsland } from './scan.ts';
