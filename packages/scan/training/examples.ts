// Draws single islands, bent, blurred and badly traced, and describes them just as the reader would.
import { createCanvas } from '@napi-rs/canvas';
import { featuresOf, UPRIGHT } from '../src/glyph.ts';
import { blankGrey, blurred, type Grey, greyOf, sample } from '../src/grey.ts';
import type { Dice } from '../src/testing/dice.ts';
import type { Faces } from './fonts.ts';

export interface Example {
  readonly features: Float32Array;
  readonly answer: number;
}

/** Marks that are no clue. Those that some typeface draws like a digit, such as l, S and Z, are left out. */
const NO_CLUES = [...'0099??ACDEFHKMNOPRUVWXYacdehkmnopruvwxy+=×<>#%@*', '10', '12', '11', '15', '24'];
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

export function drawExample(faces: Faces, { between, chance, pick }: Dice): Example | undefined {
  const answer = pick([0, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
  // A digit on its side is no clue either, which is how the reader tells which way up a picture is.
  const isTurned = answer === 0 && chance(0.3);
  const text = answer > 0 ? `${answer}` : pick(isTurned ? '1234567' : NO_CLUES);
  const quarters = isTurned ? pick('347'.includes(text) ? [1, 2, 3] : [1, 3]) : 0;
  const fat = pick([0, 0, 0, 4, 7]);
  const stamp =
    answer === 3 && chance(0.25) ? stampOf(pick(faces.withEzh), pick('Ʒʒ'), fat) : stampOf(pick(faces.all), text, fat);
  const side = 48;
  const radius = between(16, 20);
  const step = STAMP_HEIGHT / (radius * between(0.7, 1.5));
  const angle = (quarters * Math.PI) / 2 + between(-1, 1) * (chance(0.3) ? 0.3 : 0.08);
  const [cos, sin] = [step * Math.cos(angle), step * Math.sin(angle)];
  const [narrow, shear] = [between(0.85, 1.25), between(-0.12, 0.12)];
  const [offX, offY] = [between(-0.12, 0.12) * radius, between(-0.12, 0.12) * radius];
  const [bend, phaseX, phaseY] = [between(0, chance(0.4) ? 2.4 : 0.6), between(0, 7), between(0, 7)];
  const waves = [phaseX, phaseY].map((phase) =>
    Array.from({ length: side }, (_, at) => bend * Math.sin(at / 5 + phase)),
  );
  const [outline, guide] = [chance(0.7) ? between(1, 4) : 0, chance(0.12) ? between(0.1, 0.45) : 0];
  const weight = between(0.3, 2);

  let grey = blankGrey(side, side);
  for (let at = 0; at < side * side; at++) {
    const col = at % side;
    const row = Math.floor(at / side);
    const x = col + 0.5 - side / 2;
    const y = row + 0.5 - side / 2;
    const u = narrow * (x - offX) + shear * y;
    const v = y - offY;
    const ink = sample(
      stamp,
      STAMP / 2 + cos * u + sin * v + waves[0][row],
      STAMP / 2 - sin * u + cos * v + waves[1][col],
    );
    const reach = Math.sqrt(x * x + y * y) - radius;
    const rest = reach > 0 && reach < outline ? 1 : Math.abs(x) < 1 || Math.abs(y) < 1 ? guide : 0;
    grey.data[at] = 200 * Math.max(ink > 1 ? (ink / 255) ** weight : 0, rest);
  }
  for (let passes = pick([0, 0, 1, 1, 2, 3]); passes > 0; passes--) grey = blurred(grey, 1);
  const [noise, shade] = [between(0, 14), between(-0.5, 0.5)];
  const grain = Array.from({ length: 211 }, () => between(-noise, noise));
  const data = grey.data.map((value, at) => value + grain[at % 211] + shade * (at % side));
  const oval = { x: side / 2, y: side / 2, radius: radius * between(0.9, 1.18), wide: 0, slant: 0 };
  const features = featuresOf([{ ...grey, data }], oval, UPRIGHT);
  return features && { features, answer };
}
