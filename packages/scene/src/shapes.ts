/** What a shape stands for. A painter picks its colours by this and by the shape's states. */
export type Role = 'dot' | 'label' | 'halo' | 'guide' | 'bridge' | 'cross' | 'ring' | 'island' | 'clue' | 'underline';

interface ShapeBase {
  readonly role: Role;
  /** Names given by whoever asked for the drawing, such as `complete` or `evidence`. */
  readonly states: readonly string[];
}

/** The lengths of a dash and of the gap after it. */
export type Dash = readonly [on: number, off: number];

/** A straight stroke with butt ends. */
export interface Segment extends ShapeBase {
  readonly kind: 'segment';
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly weight: number;
  readonly dash?: Dash;
}

/** Filled unless it is a ring, and outlined unless its weight is 0. */
export interface Circle extends ShapeBase {
  readonly kind: 'circle';
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly weight: number;
  readonly dash?: Dash;
}

/** Upright digits, centred on `x`, with their baseline at `y`. */
export interface Text extends ShapeBase {
  readonly kind: 'text';
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly text: string;
}

export type Shape = Segment | Circle | Text;

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** From the back to the front. */
  readonly shapes: readonly Shape[];
}
