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

  /** What is kept under a key, as text. It changes when any board or tab writes there. */
  text(key: string): string | null {
    const stored = this.#use((storage) => storage.getItem(key));
    if (stored !== undefined && stored !== (this.#copies.get(key)?.stored ?? null)) {
      this.#copies.set(key, { stored, text: stored });
    }
    return this.#copies.get(key)?.text ?? null;
  }

  /** A value that `check` refuses is moved aside, since a later release, or its owner, may be able to read it. */
  read<T>(key: string, check: (json: unknown) => Result<T>): T | undefined {
    const text = this.text(key);
    if (text === null) return undefined;
    const result = check(parse(text));
    if (result.ok) return result.value;
    this.#moveAside(key, text);
    return undefined;
  }

  /** The keys that have a value, in storage or only here. */
  keys(): string[] {
    return [...new Set([...(this.#use(Object.keys) ?? []), ...this.#copies.keys()])];
  }

  /** Gives false if the value could be kept only in memory. */
  write(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    const written = !this.#spared.has(key) && this.#use((storage) => (storage.setItem(key, text), true));
    this.#copies.set(key, { stored: written ? text : (this.#copies.get(key)?.stored ?? null), text });
    return !!written;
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
