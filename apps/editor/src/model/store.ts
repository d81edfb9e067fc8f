/** State that several elements share. It tells its subscribers of each change. */
export class Store<Change = void> {
  readonly #listeners = new Set<(change: Change) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(change: Change): void {
    for (const listener of [...this.#listeners]) listener(change);
  }
}
