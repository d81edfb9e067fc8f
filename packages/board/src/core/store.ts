import type { Result } from '@hashi-kit/engine/rules';

interface Copy {
  /** What storage held when we last looked or wrote. */
  readonly stored: string | null;
  /** Our own value, which is newer if storage refused it or was off. */
  readonly text: string | null;
}

/** JSON in local storage, with a copy in memory that carries on when storage is off, blocked or full. It never throws. */
export class Store {
  /** When false, local storage is neither read nor written. */
  enabled = true;
  readonly #copies = new Map<string, Copy>();
  /** Keys whose unreadable value could not be moved aside, and so must not be overwritten. */
  readonly #spared = new Set<string>();

  /** Whether another board or tab has written under this key since we last read or wrote it. */
  isStale(key: string): boolean {
    const stored = this.#use((storage) => storage.getItem(key));
    return stored !== undefined && stored !== (this.#copies.get(key)?.stored ?? null);
  }

  /** A value that `check` refuses is moved aside, since a later release, or its owner, may be able to read it. */
  read<T>(key: string, check: (json: unknown) => Result<T>): T | undefined {
    if (this.isStale(key)) {
      const stored = this.#use((storage) => storage.getItem(key)) ?? null;
      this.#copies.set(key, { stored, text: stored });
    }
    const text = this.#copies.get(key)?.text ?? null;
    if (text === null) return undefined;
    const result = check(parse(text));
    if (result.ok) return result.value;
    this.#moveAside(key, text);
    return undefined;
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    const written = !this.#spared.has(key) && this.#use((storage) => (storage.setItem(key, text), true));
    this.#copies.set(key, { stored: written ? text : (this.#copies.get(key)?.stored ?? null), text });
  }

  #moveAside(key: string, text: string): void {
    const moved = this.#use((storage) => {
      let serial = 1;
      while (storage.getItem(`unreadable-${serial}:${key}`) !== null) serial++;
      storage.setItem(`unreadable-${serial}:${key}`, text);
      storage.removeItem(key);
      return true;
    });
    if (!moved) this.#spared.add(key);
    this.#copies.set(key, { stored: moved ? null : text, text: null });
  }

  #use<T>(job: (storage: Storage) => T): T | undefined {
    try {
      return this.enabled ? job(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
