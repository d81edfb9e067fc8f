import type { Game, GameEvent } from '@hashi-kit/engine/internal/game';
import type { Layout, Position } from '@hashi-kit/scene/internal';
import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Words } from '../locales/wording.ts';
import type { BoardController, FeatureHooks, Settings } from './controller.ts';
import type { Tapping } from './gestures.ts';
import type { OutletName, PageName, PanelName } from './names.ts';
import type { Arrangement } from './room.ts';

/** What `<hashi-board>` gives its parts and features to draw from. */
export interface View extends Words, Arrangement {
  readonly board: BoardController;
  readonly features: readonly Feature[];
  readonly settings: Settings;
  readonly game?: Game;
  readonly panel?: PanelName;
  readonly events: readonly GameEvent[];
  readonly tapping: Tapping;
  readonly heading: string;
  readonly author: string;
  /** The puzzle as it is shown. */
  readonly layout?: Layout;
  /** Tells a screen reader something. */
  readonly say: (text: string) => void;
}

type Renderers<Name extends string> = { readonly [Each in Name]?: (view: View) => unknown };

/** Words that stand beside the board. A screen reader hears `spoken` whenever it changes. */
export interface Note {
  readonly spoken: string;
  readonly content: unknown;
}

/** What one feature adds to one board. */
export interface Feature extends FeatureHooks {
  /** Centred in the board. `BoardController.show` opens one. */
  readonly panels?: Renderers<Exclude<PanelName, PageName>>;
  readonly pages?: Renderers<PageName>;
  readonly outlets?: Renderers<OutletName>;
  /** Shortcuts in play, by the key's name in lower case. */
  readonly keys?: Readonly<Record<string, (view: View) => unknown>>;
  note?(view: View): Note | undefined;
  /** Adds to the way that islands and lines are drawn. */
  decorate?(position: Position, view: View): Position;
  /** What a screen reader should also hear when an island is chosen. */
  describeChosen?(view: View, island: number): string;
  /** The frame has been drawn. `BoardController.drawn` waits for what is inside it. */
  onDraw?(view: View): void;
  /** Escape was pressed with nothing else to close. It gives true if it had a use for the key. */
  onEscape?(): boolean;
}

export interface FeatureDefinition {
  readonly styles?: CSSResult;
  /** Give it the return type `Feature`, without which TypeScript lets a mistyped name pass. */
  readonly create: (board: BoardController) => Feature;
}

/** What the features put in an outlet, in the order of their list. */
export function renderOutlet(view: View, name: OutletName): unknown[] {
  return view.features.map(({ outlets }) => outlets?.[name]?.(view)).filter(Boolean);
}

/** A part of the board. It draws into the board's own shadow root, so that styles, parts and ids are shared. */
export abstract class BoardPart extends LitElement {
  static override get properties(): PropertyDeclarations {
    return { view: { attribute: false } };
  }

  declare view: View;

  protected abstract draw(view: View): unknown;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return this.view && this.draw(this.view);
  }
}
