// pdfkit ships no types, and the published ones describe an older release without the object layer that we draw on.
// This is the part of it that we use.
import type { Font } from 'fontkit';
// @ts-expect-error See above.
import Untyped from 'pdfkit';
// @ts-expect-error See above.
import { toBytes as untypedToBytes } from 'pdfkit/output';

export interface Reference {
  readonly data: Record<string, unknown>;
  end(stream?: string | Uint8Array): void;
}

/** Positions are in thousandths of an em. `advanceWidth` is the glyph's own, before kerning. */
export interface EmbeddedFont {
  readonly id: string;
  ref(): Reference;
  encode(text: string, features: Record<string, boolean>): [codes: string[], positions: { advanceWidth: number }[]];
}

export interface PdfDocument {
  info: object;
  readonly page: {
    readonly dictionary: Reference;
    readonly fonts: Record<string, Reference>;
    readonly xobjects: Record<string, Reference>;
  };
  readonly outline: { addItem(title: string): unknown };
  /** The font last chosen with `font()`. */
  readonly _font: EmbeddedFont;
  /** The document's catalogue. */
  readonly _root: Reference;
  font(font: Font): this;
  ref(data: Record<string, unknown>): Reference;
  addPage(options: { size: [number, number]; margin: number }): this;
  addContent(operators: string): this;
  addNamedDestination(name: string): void;
  annotate(x: number, y: number, width: number, height: number, entries: Record<string, unknown>): this;
  end(): void;
}

export const PdfDocument = Untyped as new (options: Record<string, unknown>) => PdfDocument;
export const toBytes = untypedToBytes as (document: PdfDocument) => Promise<Uint8Array<ArrayBuffer>>;
