import type { RecordChange } from './change.ts';

/** The changes that storage has yet to confirm. Those to one record are joined while they wait. */
export class Outbox {
  #sent: readonly RecordChange[] = [];
  #waiting = new Map<string, RecordChange>();

  /** Oldest first. */
  get changes(): RecordChange[] {
    return [...this.#sent, ...this.#waiting.values()];
  }

  get isEmpty(): boolean {
    return this.#sent.length === 0 && this.#waiting.size === 0;
  }

  add(change: RecordChange): void {
    const { before } = this.#waiting.get(change.id) ?? change;
    this.#waiting.set(change.id, { ...change, before });
  }

  /** Hands over all that waits. Follow it with `confirm` or `takeBack`. */
  send(): readonly RecordChange[] {
    this.#sent = [...this.#waiting.values()];
    this.#waiting = new Map();
    return this.#sent;
  }

  confirm(): void {
    this.#sent = [];
  }

  /** What was sent was not written, so it waits again. */
  takeBack(): void {
    const { changes } = this;
    this.#sent = [];
    this.#waiting = new Map();
    for (const change of changes) this.add(change);
  }
}
