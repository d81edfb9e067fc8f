// Small values in the browser's synchronous storage, which may be blocked, full or damaged. None of that throws here.
const PREFIX = 'hashi-kit-editor:';

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): unknown {
  return attempt(() => JSON.parse(window[area].getItem(PREFIX + key) ?? '') as unknown);
}

/** Undefined forgets the key. Returns whether it worked. */
export function remember(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  const done = attempt(() => {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return done ?? false;
}

export function rememberedKeys(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
