import { type Puzzle, type Result, solve } from '@hashi-kit/engine';
import { refuseBytes } from '@hashi-kit/engine/internal/formats';
import { type Pixels, scan, type ScannedBoard } from '@hashi-kit/scan';
import { checkPictureFile } from '@hashi-kit/scan/limit';

const BUDGET = 2_000_000;

export const jobs = {
  checkFile: async (file: File): Promise<Result<string>> =>
    refuseBytes(file.size) ?? checkPictureFile(new Uint8Array(await file.arrayBuffer())),
  scan: (pixels: Pixels): Promise<Result<ScannedBoard[]>> => Promise.resolve(scan(pixels)),
  hasSolution: (puzzle: Puzzle): Promise<boolean> =>
    Promise.resolve(solve(puzzle, { budget: BUDGET }).verdict !== 'none'),
};
