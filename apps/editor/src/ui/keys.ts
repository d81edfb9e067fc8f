import type { Cell } from '@hashi-kit/engine/rules';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
};

const ON_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? '');
const SHOWN: Readonly<Record<string, string>> = {
  Mod: ON_APPLE ? '⌘' : 'Ctrl',
  Alt: ON_APPLE ? '⌥' : 'Alt',
  Arrow: 'Arrows',
  Escape: 'Esc',
  '-': '−',
};

function partsOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/);
}

/** The keys of a shortcut, as this keyboard names them. */
export function keyNames(shortcut: string): string[] {
  return partsOf(shortcut).map((part) => SHOWN[part] ?? part);
}

export function matches(shortcut: string, press: KeyPress): boolean {
  const modifiers = partsOf(shortcut);
  const key = modifiers.pop() ?? '';
  const mod = press.ctrlKey || press.metaKey;
  // Many keyboards need Shift, Option or AltGr (which some report as Ctrl with Alt) to type a digit or a symbol at all.
  if (modifiers.length === 0 && !/^[A-Z]/.test(key)) {
    const typed = key === '1–8' ? /^[1-8]$/.test(press.key) : press.key === key;
    return typed && (!mod || (press.ctrlKey && press.altKey)) && !(press.altKey && /\d/.test(press.key));
  }
  const holds = (modifier: string, held: boolean): boolean => modifiers.includes(modifier) === held;
  return holds('Mod', mod) && holds('Alt', press.altKey) && holds('Shift', press.shiftKey) && isKey(key, press);
}

function isKey(key: string, press: KeyPress): boolean {
  if (key === 'Arrow') return press.key in ARROWS;
  if (key === 'Space') return press.key === ' ';
  if (/^\d$/.test(key)) return press.code === `Digit${key}`;
  // On a keyboard without Latin letters, a letter is known by its place.
  return press.key.toUpperCase() === key.toUpperCase() || (!/^[ -~]+$/.test(press.key) && press.code === `Key${key}`);
}
