// The page plan: everything that is printed, as plain data. Lengths are in points, from a page's top left corner.
import type { Puzzle } from '@hashi-kit/engine';
import type { Dash, FramePicture, Position } from '@hashi-kit/scene/internal';
import type { Face } from './type/faces.ts';
import type { Image } from '../input/assets/image.ts';
import type { Paint } from './colour.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** One line of text. It starts at `x`, with its baseline at `y`. */
export interface Text extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly face: Face;
  readonly size: number;
  readonly tracking: number;
  readonly ink: Paint;
  /** The user's text was cut short here. */
  readonly shortened?: boolean;
  /** On a cover, the colour behind it. */
  readonly over?: Paint;
}

interface Stroke {
  /** 0 for no outline. */
  readonly weight: number;
  readonly ink: Paint;
  readonly dash?: Dash;
}

/** A straight line from `x`, `y`. */
export interface Rule extends Point, Stroke {
  readonly kind: 'rule';
  readonly dx: number;
  readonly dy: number;
}

export interface Disc extends Point, Stroke {
  readonly kind: 'disc';
  readonly radius: number;
  /** The ink inside it. Without one, what lies behind shows through. */
  readonly fill?: Paint;
}

/** A rectangle with round corners. */
export interface Rectangle extends Box, Stroke {
  readonly kind: 'rectangle';
  readonly radius: number;
  readonly fill?: Paint;
}

/** A grid of dots, the first at `x`, `y`. */
export interface Dots extends Point {
  readonly kind: 'dots';
  readonly cols: number;
  readonly rows: number;
  readonly pitch: number;
  readonly radius: number;
  readonly ink: Paint;
}

/** A drawing from `x`, `y` and within its box. Its lines have round ends and corners. */
export interface Shape extends Box, Stroke {
  readonly kind: 'shape';
  /** Each starts at a point, and goes on by lines (two numbers) and Bézier curves (six). */
  readonly contours: readonly (readonly (readonly number[])[])[];
  /** With a fill the contours are closed, and without one they are left open. */
  readonly fill?: Paint;
}

/** Solid squares on a grid, such as a QR code. Each row is a string in which `1` is a square. */
export interface Modules extends Box {
  readonly kind: 'modules';
  readonly rows: readonly string[];
}

/** One of the user's pictures, which fills its box. What does not fit is cropped evenly from both sides. */
export interface Picture extends Box {
  readonly kind: 'picture';
  readonly image: Image;
  /** What shows through its transparent parts. On a grey, the picture is printed in greys too. */
  readonly behind: Paint;
}

/** What a painter has to know how to paint. */
export type Mark = Text | Rule | Disc | Rectangle | Dots | Shape | Modules | Picture;

/** Marks in units of their own: `scale` points each, from the page's point `x`, `y`. */
export interface Layer extends Point {
  readonly scale: number;
  readonly marks: readonly Mark[];
  /** In degrees, clockwise about its point. */
  readonly angle?: number;
  /** It may be cut by the trim or a fold, and is marked in the file as an artifact. */
  readonly background?: boolean;
}

/** A puzzle's scene. It is turned into marks only when it is painted, which keeps the plan of a long book small. */
export interface Board extends Point {
  readonly kind: 'board';
  /** The side of a cell. */
  readonly cell: number;
  /** Clues and labels are enlarged to this size, as far as their cells allow. */
  readonly leastType: number;
  readonly puzzle: Puzzle;
  readonly position?: Position;
  /** The letters by which an explanation names islands. */
  readonly letters?: FramePicture;
  readonly dots?: boolean;
  readonly labels?: boolean;
  readonly framed?: boolean;
  /** How the frame is drawn: its corners in scene units, and its line in points. */
  readonly frame?: { readonly radius: number; readonly weight: number; readonly ink: number };
  /** It is drawn for children, as islands in a sea. */
  readonly scenic?: boolean;
  /** No tints, which newsprint turns to a blur. */
  readonly solid?: boolean;
}

export interface Link extends Box {
  readonly kind: 'link';
  readonly page: number;
}

export type Item = Mark | Board | Link;

export interface Page {
  /** From 1. The number printed on a page is also its place in the file. */
  readonly number: number;
  readonly items: readonly Item[];
  /** Painted in order, before the items. */
  readonly layers?: readonly Layer[];
  /** The title of the chapter that starts here. */
  readonly chapter?: string;
  /** It is one of the few that show a buyer what the book is like. */
  readonly isSample?: boolean;
}

export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly pages: readonly Page[];
  /** Present when the file may carry metadata and bookmarks. */
  readonly info?: { readonly title: string; readonly author: string; readonly language: string };
  /** Present when the file follows PDF/X-1a, which needs a title and a date. */
  readonly pdfX?: { readonly title: string; readonly year?: number };
  /** How much of each edge is trimmed off. */
  readonly bleed?: number;
  /** Colours are written as CMYK, in place of RGB. */
  readonly cmyk?: boolean;
}

export function shift<Placed extends Point>(items: readonly Placed[], dx: number, dy: number): Placed[] {
  return items.map((item) => ({ ...item, x: item.x + dx, y: item.y + dy }));
}
