// Draws single islands, bent, blurred and badly traced, and describes them just as the reader would.
import { createCanvas } from '@napi-rs/canvas';
import { featuresOf } from '../src/glyph.ts';
import { blankGrey, blurred, type Grey, greyOf, sample } from '../src/grey.ts';
import { UPRIGHT } from '../src/ink.ts';
import type { Dice } from '../src/testing/dice.ts';
import type { Faces } from './fonts.ts';

export interface Example {
  readonly features: Float32Array;
  readonly answer: number;
}

/** Marks that are no clue. Those that some typeface draws like a digit, such as l, S and Z, are left out. */
const NO_CLUES = [...'0099??ACDEFHKMNOPRUVWXYacdeghikmnopruvwxy+=×<>#%@*', '10', '12', '11', '15', '24'];
const [STAMP, STAMP_HEIGHT] = [64, 32];
const stamps = new Map<string, Grey>();

/** A text in white on black, centred, and `STAMP_HEIGHT` on its longer side. `fat` thickens it, in hundredths of its size. */
function stampOf(face: string, text: string, fat: number): Grey {
  const known = stamps.get(`${face} ${text} ${fat}`);
  if (known) return known;
  const pen = createCanvas(STAMP, STAMP).getContext('2d');
  pen.fillRect(0, 0, STAMP, STAMP);
  pen.font = `100px "${face}"`;
  const box = pen.measureText(text);
  const [left, right] = [box.actualBoundingBoxLeft, box.actualBoundingBoxRight];
  const [above, below] = [box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
  const scale = STAMP_HEIGHT / Math.max(above + below, left + right);
  pen.setTransform(scale, 0, 0, scale, STAMP / 2, STAMP / 2);
  pen.fillStyle = pen.strokeStyle = 'white';
  pen.lineWidth = fat;
  if (fat > 0) pen.strokeText(text, (left - right) / 2, (above - below) / 2);
  pen.fillText(text, (left - right) / 2, (above - below) / 2);
  const stamp = greyOf(pen.getImageData(0, 0, STAMP, STAMP), 1);
  stamps.set(`${face} ${text} ${fat}`, stamp);
  return stamp;
}

const SIDE = 48;

export function drawExample(faces: Faces, dice: Dice): Example | undefined {
  const { between, chance, pick } = dice;
  if (chance(0.1)) return drawWords(faces, dice);
  const answer = pick([0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8]);
  // A digit on its side is no clue either, which is how the reader tells which way up a picture is.
  const isTurned = answer === 0 && chance(0.3);
  const text = answer > 0 ? `${answer}` : pick(isTurned ? '1234567' : NO_CLUES);
  const quarters = isTurned ? pick('347'.includes(text) ? [1, 2, 3] : [1, 3]) : 0;
  const isByHand = chance(0.25);
  const fat = pick([0, 0, 0, 3, 5, 8]);
  const stamp =
    answer === 3 && chance(0.25)
      ? stampOf(pick(faces.withEzh), pick('Ʒʒ'), fat)
      : stampOf(pick(pick(isByHand ? faces.handwritten : faces.printed)), text, fat);
  const radius = between(16, 20);
  const height = radius * (chance(0.25) ? between(0.5, 0.8) : between(0.8, 1.45));
  const island = drawIsland(stamp, { radius, height, quarters, isByHand }, dice);
  return exampleOf(photographed(island, height, dice), radius * between(0.9, 1.2), answer);
}

function exampleOf(grey: Grey, radius: number, answer: number): Example | undefined {
  const features = featuresOf([grey], { x: SIDE / 2, y: SIDE / 2, radius, wide: 0, slant: 0 }, UPRIGHT);
  return features && { features, answer };
}

/** A piece of running text, whose letters may happen to form a ring round another. */
function drawWords(faces: Faces, dice: Dice): Example | undefined {
  const { between, pick } = dice;
  const pen = createCanvas(SIDE, SIDE).getContext('2d');
  pen.fillRect(0, 0, SIDE, SIDE);
  const size = Math.round(between(24, 70));
  pen.font = `${size}px "${pick(pick(faces.printed))}"`;
  pen.fillStyle = '#ccc';
  const baseline = SIDE / 2 + size * between(0.1, 0.5);
  for (const line of [-1, 0, 1]) {
    const letters = Array.from({ length: 7 }, () => pick('aabcddeeegghilmnnooopqrrssstuy  ,CDGOU0')).join('');
    pen.fillText(letters, -size * between(0, 1), baseline + 1.25 * size * line);
  }
  return exampleOf(photographed(greyOf(pen.getImageData(0, 0, SIDE, SIDE), 1), size / 3, dice), between(16, 22), 0);
}

interface Look {
  readonly radius: number;
  /** Of the mark, in pixels. */
  readonly height: number;
  readonly quarters: number;
  readonly isByHand: boolean;
}

/** The mark in its outline, now and then with guide lines or a solver's stroke through it. */
function drawIsland(stamp: Grey, { radius, height, quarters, isByHand }: Look, { between, chance }: Dice): Grey {
  const step = STAMP_HEIGHT / height;
  const isLoose = isByHand || chance(0.12);
  const angle = (quarters * Math.PI) / 2 + between(-1, 1) * (isLoose ? 0.25 : 0.06);
  const [cos, sin] = [step * Math.cos(angle), step * Math.sin(angle)];
  const [narrow, shear] = [between(0.8, 1.25), between(-1, 1) * (isLoose ? 0.25 : 0.1)];
  const [offX, offY] = [0, 0].map(() => between(-1, 1) * (isLoose ? 0.22 : 0.12) * radius);
  const bend = between(0, isLoose ? 2.4 : 0.6);
  const waves = [between(0, 7), between(0, 7)].map((phase) =>
    Array.from({ length: SIDE }, (_, at) => bend * Math.sin(at / 5 + phase)),
  );
  const [outline, outlineInk] = [chance(0.8) ? between(1, 5) : 0, between(0.5, 1.5)];
  const [guide, guideWidth] = [chance(0.15) ? between(0.1, 1) : 0, between(0.7, 1.6)];
  const [guideX, guideY] = [0, 0].map(() => between(-1, 1) * (isByHand ? 12 : 1));
  const [left, right, up, down] = [0, 0, 0, 0].map(() => chance(0.85));
  const [struck, strokeAngle, strokeOff] = [chance(0.04) ? between(0.3, 0.9) : 0, between(0.5, 1.1), between(-4, 4)];
  const weight = between(0.3, 2);

  const grey = blankGrey(SIDE, SIDE);
  for (let at = 0; at < grey.data.length; at++) {
    const [col, row] = [at % SIDE, Math.floor(at / SIDE)];
    const [x, y] = [col + 0.5 - SIDE / 2, row + 0.5 - SIDE / 2];
    const u = narrow * (x - offX) + shear * y;
    const v = y - offY;
    const ink = sample(
      stamp,
      STAMP / 2 + cos * u + sin * v + waves[0][row],
      STAMP / 2 - sin * u + cos * v + waves[1][col],
    );
    const reach = Math.sqrt(x * x + y * y) - radius;
    const across = (x < 0 ? left : right) ? Math.abs(y - guideY) : SIDE;
    const along = (y < 0 ? up : down) ? Math.abs(x - guideX) : SIDE;
    const fromStroke = struck && Math.abs(x * Math.sin(strokeAngle) + y * Math.cos(strokeAngle) - strokeOff);
    grey.data[at] =
      200 *
      Math.max(
        ink > 1 ? (ink / 255) ** weight : 0,
        reach > 0 && reach < outline ? outlineInk : 0,
        guide * Math.min(1, guideWidth - Math.min(across, along)),
        struck * Math.min(1, 1.4 - fromStroke),
      );
  }
  return grey;
}

/** Grainy, blurred and shaded. A larger mark can bear more blur. */
function photographed(sharp: Grey, height: number, { between, pick }: Dice): Grey {
  let grey = sharp;
  const passes = Math.round(pick([0, 0, 0.2, 0.4, 0.7, 1]) * (height / 7.5) ** 2);
  for (let pass = 1; pass < passes; pass++) grey = blurred(grey, 1);
  const noise = between(0, passes > 0 ? 26 : 12);
  const grain = Array.from({ length: 211 }, () => between(-noise, noise));
  const [shadeX, shadeY] = [between(-1, 1), between(-1, 1)];
  const data = grey.data.map((value, at) => value + grain[at % 211] + shadeX * (at % SIDE) + (shadeY * at) / SIDE);
  return passes > 0 ? blurred({ ...grey, data }, 1) : { ...grey, data };
}
