// What the element does in a browser that lacks something. docs/element.md names the oldest that it works in.

/** Container units, which size the board, are the latest thing that it cannot do without. */
export function isSupported(): boolean {
  // A simulated DOM in someone's tests may have no `CSS` to ask.
  return globalThis.CSS?.supports?.('width', '1cqw') !== false;
}

/** Makes `status` the element's one custom state. */
export function setState(states: CustomStateSet | undefined, status: string): void {
  states?.clear();
  try {
    states?.add(status);
  } catch {
    // Chrome before 125 takes only a name that starts with two dashes, so it gets no state.
  }
}

/** Shows an element's children in place of whatever it has drawn so far. */
export function showFallback({ shadowRoot }: HTMLElement, cause: unknown): void {
  const slot = document.createElement('slot');
  slot.style.setProperty('display', 'block', 'important');
  shadowRoot?.replaceChildren(slot);
  console.error('<hashi-board> could not start.', cause);
}
