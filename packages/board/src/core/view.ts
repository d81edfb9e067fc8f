import type { Game, GameEvent } from '@hashi-kit/engine/internal/game';
import type { Layout, Position } from '@hashi-kit/scene/internal';
import { type CSSResult, LitElement } from 'lit';
import type { Words } from '../locales/wording.ts';
import type { BoardController, FeatureHooks, Settings } from './controller.ts';
import type { Arrangement } from './room.ts';

/** What `<hashi-board>` gives its parts and features to draw from. */
export interface View extends Words, Arrangement {
  readonly board: BoardController;
  readonly features: readonly Feature[];
  readonly settings: Settings;
  readonly game?: Game;
  readonly panel?: string;
  readonly events: readonly GameEvent[];
  readonly heading: string;
  readonly author: string;
  /** The puzzle as it is shown. */
  readonly layout?: Layout;
  /** Tells a screen reader something. */
  readonly say: (text: string) => void;
}

type Drawings = Readonly<Record<string, (view: View) => unknown>>;

/** Words that stand beside the board. A screen reader hears `spoken` whenever it changes. */
export interface Note {
  readonly spoken: string;
  readonly content: unknown;
}

/** What one feature adds to one board. */
export interface Feature extends FeatureHooks {
  /** Panels by name, centred in the board. `BoardController.show` opens one. */
  readonly panels?: Drawings;
  /** Panels that scroll, under the title `panel.NAME` and a Close button. */
  readonly pages?: Drawings;
  /**
   * What it puts in the places that others offer with `slot`. The core offers `menu`, `status`, `caption`, `corner`, `controls`, `trial` (the
   * controls during one), `results`, `results.actions`, `streak`, `offer` (where no note is), `overlay` (SVG over the board) and `frame`.
   */
  readonly slots?: Drawings;
  /** Shortcuts in play, by the key's name in lower case. */
  readonly keys?: Drawings;
  note?(view: View): Note | undefined;
  /** Adds to the way that islands and lines are drawn. `chosen` is the island that the player has tapped, or NONE. */
  decorate?(position: Position, view: View, chosen: number): Position;
  /** What a screen reader should also hear when an island is chosen. */
  describeChosen?(view: View, island: number): string;
  /** The frame has been drawn. `BoardController.drawn` waits for what is inside it. */
  onDraw?(view: View): void;
  /** Escape was pressed with nothing else to close. It gives true if it had a use for the key. */
  onEscape?(): boolean;
}

export interface FeatureDefinition {
  readonly styles?: CSSResult;
  readonly create: (board: BoardController) => Feature;
}

/** What the features put in a place, in the order of their list. */
export function slot(view: View, name: string): unknown[] {
  return view.features.map(({ slots }) => slots?.[name]?.(view)).filter(Boolean);
}

/** A part of the board. It draws into the board's own shadow root, so that styles, parts and ids are shared. */
export abstract class BoardPart extends LitElement {
  static override properties = { view: { attribute: false } };

  declare view: View;

  protected abstract draw(view: View): unknown;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return this.view && this.draw(this.view);
  }
}
