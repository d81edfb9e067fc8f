import type { Font } from 'fontkit';
import { features, type Run } from '../../layout/type/typesetter.ts';
import type { Box, Picture } from '../../layout/page.ts';
import { round } from './paths.ts';
import type { EmbeddedFont, PdfDocument, Reference } from './pdfkit.ts';
import { inCmyk, pixelsOf } from './pixels.ts';

/** A finer picture would only make the file larger. */
const MOST_DPI = 600;
const COLOUR_SPACES: Readonly<Record<number, string>> = { 1: 'DeviceGray', 3: 'DeviceRGB', 4: 'DeviceCMYK' };

/** A run as a PDF shows it: the inside of a `TJ` array for each stretch that shares a baseline. */
export interface EncodedRun {
  readonly font: EmbeddedFont;
  readonly stretches: readonly { readonly rise: number; readonly codes: string }[];
}

/** What a document's pages share. Each word is encoded, and each repeated shape drawn, once for the whole file. */
export class Resources {
  /** Colours are written as CMYK, in place of RGB. */
  readonly cmyk: boolean;
  readonly #document: PdfDocument;
  readonly #fonts = new Map<Font, EmbeddedFont>();
  readonly #runs = new Map<Run, EncodedRun>();
  readonly #objects = new Map<string, { name: string; reference: Reference }>();

  constructor(document: PdfDocument, cmyk: boolean) {
    this.cmyk = cmyk;
    this.#document = document;
  }

  /** Makes a run's font available to the current page. */
  useRun(run: Run): EncodedRun {
    if (!this.#runs.has(run)) this.#runs.set(run, this.#encode(run));
    const encoded = this.#runs.get(run)!;
    this.#document.page.fonts[encoded.font.id] = encoded.font.ref();
    return encoded;
  }

  /** Makes a drawing available to the current page, and gives its name. It takes its ink from where it is used. */
  useForm(key: string, draw: () => { box: Box; operators: string }): string {
    return this.#useObject(key, () => {
      const { box, operators } = draw();
      const BBox = [box.x, box.y, box.x + box.width, box.y + box.height];
      return [{ Subtype: 'Form', BBox, Resources: {} }, operators];
    });
  }

  /** Makes a picture available to the current page, and gives its name. */
  usePicture(picture: Picture): string {
    const { image, behind } = picture;
    return this.#useObject(['picture', image.name, picture.width, picture.height, behind].join(), () => {
      const pixels = pixelsOf(picture, MOST_DPI);
      const { width, height, channels, data } =
        this.cmyk && typeof behind === 'string' ? inCmyk(pixels, behind) : pixels;
      return [
        { Subtype: 'Image', Width: width, Height: height, ColorSpace: COLOUR_SPACES[channels], BitsPerComponent: 8 },
        data,
      ];
    });
  }

  #useObject(key: string, make: () => [entries: object, stream: string | Uint8Array]): string {
    if (!this.#objects.has(key)) {
      const [entries, stream] = make();
      const reference = this.#document.ref({ Type: 'XObject', ...entries });
      reference.end(stream);
      this.#objects.set(key, { name: `X${this.#objects.size}`, reference });
    }
    const { name, reference } = this.#objects.get(key)!;
    this.#document.page.xobjects[name] = reference;
    return name;
  }

  #encode(run: Run): EncodedRun {
    if (!this.#fonts.has(run.font)) this.#fonts.set(run.font, this.#document.font(run.font)._font);
    const font = this.#fonts.get(run.font)!;
    const [codes, metrics] = font.encode(run.text, features());
    const stretches: { rise: number; codes: string }[] = [];
    // A viewer moves the pen by each glyph's own width. A number in the array takes it back by thousandths of an em.
    let pen = 0;
    const moveTo = (ems: number): string => {
      const back = round(pen - ems * 1000, 10);
      pen -= back;
      return back === 0 ? '' : ` ${back} `;
    };
    run.glyphs.forEach(({ x, y }, index) => {
      if (stretches.at(-1)?.rise !== y) stretches.push({ rise: y, codes: '' });
      stretches.at(-1)!.codes += `${moveTo(x)}<${codes[index]}>`;
      pen += metrics[index].advanceWidth;
    });
    if (stretches.length > 0) stretches.at(-1)!.codes += moveTo(run.advance);
    return { font, stretches };
  }
}
