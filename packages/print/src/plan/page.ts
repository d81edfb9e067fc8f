// The page plan: everything that is printed, as plain data. Lengths are in points, from a page's top left corner.
// Ink runs from 0, bare paper, to 1, solid black.
import type { Puzzle } from '@hashi-kit/engine';
import type { Dash, Position } from '@hashi-kit/scene/internal';
import type { Face } from '../type/faces.ts';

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
  readonly ink: number;
  /** The user's text was cut short here. */
  readonly shortened?: boolean;
}

interface Stroke {
  /** 0 for no outline. */
  readonly weight: number;
  readonly ink: number;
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
  readonly fill?: number;
}

/** An outline with round corners. */
export interface Frame extends Box, Stroke {
  readonly kind: 'frame';
  readonly radius: number;
}

/** A grid of dots, the first at `x`, `y`. */
export interface Dots extends Point {
  readonly kind: 'dots';
  readonly cols: number;
  readonly rows: number;
  readonly pitch: number;
  readonly radius: number;
  readonly ink: number;
}

/** What a painter has to know how to paint. */
export type Mark = Text | Rule | Disc | Frame | Dots;

/** Marks in units of their own: `scale` points each, from the page's point `x`, `y`. */
export interface Layer extends Point {
  readonly scale: number;
  readonly marks: readonly Mark[];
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
  readonly dots?: boolean;
  readonly labels?: boolean;
  readonly framed?: boolean;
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
  /** The title of the chapter that starts here. */
  readonly chapter?: string;
}

export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly pages: readonly Page[];
  /** Present when the file may carry metadata and bookmarks. */
  readonly info?: { readonly title: string; readonly author: string };
}

export function shift<Placed extends Point>(items: readonly Placed[], dx: number, dy: number): Placed[] {
  return items.map((item) => ({ ...item, x: item.x + dx, y: item.y + dy }));
}
