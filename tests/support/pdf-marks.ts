// Replays a page's drawing operators, as pdf.js decodes them, into what a reader would see. Points, y downward.
import { OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

export interface Point {
  x: number;
  y: number;
}

/** One line of text, starting at its point. */
export interface Words extends Point {
  text: string;
  size: number;
  width: number;
}

export interface Circle extends Point {
  radius: number;
}

export interface Stroke {
  from: Point;
  to: Point;
  dashed: boolean;
}

/** What is drawn between one outermost save and its restore. */
export interface Drawing {
  words: Words[];
  /** Outlined, and filled with white. */
  discs: Circle[];
  /** Straight and black. */
  strokes: Stroke[];
  lineWidths: number[];
  dots: number;
}

export async function drawingsOf(page: PDFPageProxy) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const drawings: Drawing[] = [];
  let state = {
    matrix: [1, 0, 0, -1, 0, page.view[3]],
    width: 1,
    size: 0,
    spacing: 0,
    dashed: false,
    fill: '',
    stroke: '',
  };
  const saved: (typeof state)[] = [];
  let textMatrix = [1, 0, 0, 1, 0, 0];
  let words: Words | undefined;

  const place = (x: number, y: number, [a, b, c, d, e, f] = state.matrix) => ({
    x: a * x + c * y + e,
    y: b * x + d * y + f,
  });
  const scale = () => Math.abs(state.matrix[0]);
  const transform = (by: ArrayLike<number> | null) =>
    by && (state.matrix = Util.transform(state.matrix, Array.from(by)));

  const addPath = (drawing: Drawing, paint: number, path: Float32Array, [left, top, right, bottom]: number[]) => {
    if (paint === OPS.fill) return void drawing.dots++;
    drawing.lineWidths.push(state.width * scale());
    if (paint === OPS.fillStroke && state.fill === '#ffffff') {
      drawing.discs.push({ ...place((left + right) / 2, (top + bottom) / 2), radius: ((right - left) / 2) * scale() });
    } else if (path.length === 6 && state.stroke === '#000000') {
      drawing.strokes.push({ from: place(path[1], path[2]), to: place(path[4], path[5]), dashed: state.dashed });
    }
  };

  const addGlyphs = (drawing: Drawing, glyphs: (number | { unicode: string; width: number })[]) => {
    if (!words) {
      words = { ...place(textMatrix[4], textMatrix[5]), text: '', size: state.size * scale(), width: 0 };
      drawing.words.push(words);
    }
    for (const glyph of glyphs) {
      const isKern = typeof glyph === 'number';
      words.width +=
        (isKern ? (-glyph * state.size) / 1000 : (glyph.width * state.size) / 1000 + state.spacing) * scale();
      if (!isKern) words.text += glyph.unicode;
    }
  };

  fnArray.forEach((op, index) => {
    const args = argsArray[index];
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) {
      if (saved.length === 0) drawings.push({ words: [], discs: [], strokes: [], lineWidths: [], dots: 0 });
      saved.push({ ...state });
      transform(args?.[0]);
    } else if (op === OPS.restore || op === OPS.paintFormXObjectEnd) state = saved.pop()!;
    else if (op === OPS.transform) transform(args);
    else if (op === OPS.setLineWidth) state.width = args[0];
    else if (op === OPS.setDash) state.dashed = args[0].length > 0;
    else if (op === OPS.setFillRGBColor) state.fill = args[0];
    else if (op === OPS.setStrokeRGBColor) state.stroke = args[0];
    else if (op === OPS.setFont) state.size = args[1];
    else if (op === OPS.setCharSpacing) state.spacing = args[0];
    else if (op === OPS.setTextMatrix) [textMatrix, words] = [args[0], undefined];
    else if (op === OPS.showText) addGlyphs(drawings.at(-1)!, args[0]);
    else if (op === OPS.constructPath) addPath(drawings.at(-1)!, args[0], args[1][0], args[2]);
  });
  return drawings;
}
