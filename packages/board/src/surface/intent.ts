import { type Hit, ISLAND_RADIUS, type Layout, type Point } from '@hashi-kit/scene/internal';

/** How far from its middle a pointer is still on an island: to the outside of the disc's outline, and a hair more. */
export const ISLAND_REACH = ISLAND_RADIUS + 2.5;

/** A spot on the surface, in scene units, and what lies there. `hit` is missing off the board. */
export interface Place {
  readonly point: Point;
  readonly hit: Hit | undefined;
}

/** What the user asked for, whatever the device. The host decides what it means. */
export type Intent =
  /** `tap`: a click, a touch, Enter or Space. `mark`: a right click, a long press, or X and then an arrow. */
  | { readonly kind: 'tap' | 'mark'; readonly at: Place; readonly source: Event }
  /** `drag` repeats while the pointer moves, and `drop` ends it. */
  | { readonly kind: 'drag' | 'drop'; readonly from: Place; readonly at: Place; readonly source: PointerEvent }
  /** Shift with an arrow. `line` is NONE where the focused island has no neighbour that way. */
  | { readonly kind: 'build'; readonly from: number; readonly line: number }
  /** A finger has rested long enough to mark. `mark` follows if it lifts without moving, and otherwise `cancel`. */
  | { readonly kind: 'hold'; readonly at: Place }
  /** A mouse or pen moves with no button down. `at` is missing once it has left. */
  | { readonly kind: 'hover'; readonly at?: Place }
  /** A drag or a hold was broken off, and no `drop` or `mark` will come. */
  | { readonly kind: 'cancel' };

/** Whether a drag is the host's gesture. Any other scrolls. `sideways` leaves drags up and down to the page. */
export type Grab = boolean | 'sideways';

export type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** What the listeners for keys, pointers and pinches need of `<hashi-surface>`. */
export interface InputSurface extends HTMLElement {
  readonly layout?: Layout;
  readonly zoomable: boolean;
  readonly zoom: number;
  grabs(from: Place, down: PointerEvent): Grab;
  emit(intent: Intent): void;
  placeAt(point: ClientPoint): Place;
  placeOf(island: number): Place;
  islandOf(event: Event): number;
  focusIsland(island: number): void;
  reveal(...cells: Hit['cell'][]): void;
  zoomBy(factor: number, about?: ClientPoint): void;
}
