import type { Messages } from './messages.ts';

/** Fired on `window` when a language arrives, for the boards that are already there. */
export const LANGUAGE_EVENT = 'hashi-language';

/** By lower-case tag. It is a global so that a language file and the element can load in either order. */
export function languages(): Record<string, Partial<Messages> | undefined> {
  return ((globalThis as { hashiLanguages?: Record<string, Partial<Messages>> }).hashiLanguages ??= {});
}

/** Makes a language, such as `de` or `pt-BR`, available to every board on the page. Missing strings stay English. */
export function registerLanguage(tag: string, messages: Partial<Messages>): void {
  languages()[tag.toLowerCase()] = messages;
  globalThis.dispatchEvent?.(new Event(LANGUAGE_EVENT));
}
