import type { ReactiveElement } from 'lit';

/** Gives a board's frame the whole display or, on an iPhone and wherever else that is refused, the whole window. */
export class FullScreen {
  isOn = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** In an iframe that does not allow full screen, the window is no larger than the board. */
  get isPossible(): boolean {
    return window === top || document.fullscreenEnabled;
  }

  set(isOn: boolean): void {
    const root = this.#host.shadowRoot!;
    const frame = root.querySelector<HTMLElement>('.frame')!;
    this.isOn = isOn;
    this.#host.requestUpdate();
    frame.toggleAttribute('data-full', isOn);
    frame.removeAttribute('popover');
    // The browser has its own ways out, such as Escape and Back.
    frame.onfullscreenchange = () => !root.fullscreenElement && this.isOn && this.set(false);

    // A popover lies over the whole page even where an ancestor would clip or cover a fixed box.
    const fillWindow = (): void => {
      if (!this.isOn || !frame.showPopover) return;
      frame.popover = 'manual';
      frame.showPopover();
    };
    if (!isOn) {
      if (root.fullscreenElement) void document.exitFullscreen();
    } else if (document.fullscreenEnabled) frame.requestFullscreen().catch(fillWindow);
    else fillWindow();
  }
}
