import { type Message, type Translate, translator } from '@hashi-kit/engine/internal/text';
import type { ReactiveController, ReactiveElement } from 'lit';
import { type MessageKey, messages as english } from './messages.ts';
import { LANGUAGE_EVENT, languages } from './register.ts';

export interface Words {
  readonly t: Translate<MessageKey>;
  /** The language that `t` speaks, which is English when the one asked for is not there. */
  readonly language: string;
}

/** Finds a board's words, and has it redrawn when its language changes or arrives. */
export class Wording implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #redraw = (): void => this.#host.requestUpdate();
  #observer?: MutationObserver;
  #made?: { readonly from: readonly unknown[]; readonly words: Words };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener(LANGUAGE_EVENT, this.#redraw);
    this.#observer = new MutationObserver(this.#redraw);
    for (const element of ancestorsOf(this.#host)) this.#observer.observe(element, { attributeFilter: ['lang'] });
    this.#redraw();
  }

  hostDisconnected(): void {
    window.removeEventListener(LANGUAGE_EVENT, this.#redraw);
    this.#observer?.disconnect();
  }

  /** The same object for as long as nothing changes, so that what is made from it can be kept. */
  words(overrides: unknown): Words {
    const asked = ancestorsOf(this.#host).find((element) => element.getAttribute('lang'));
    const tag = asked?.getAttribute('lang') ?? 'en';
    const subtags = tag.toLowerCase().split('-');
    const dictionary = subtags
      .map((_, cut) => languages()[subtags.slice(0, subtags.length - cut).join('-')])
      .find(Boolean);
    const from = [tag, dictionary, overrides];
    if (this.#made?.from.every((input, index) => input === from[index])) return this.#made.words;

    const translated = { ...usable(dictionary), ...usable(overrides) };
    // A few overridden strings leave the board English; a host's whole translation does not.
    const isTranslated = dictionary || Object.keys(translated).length > Object.keys(english).length / 2;
    const language = (isTranslated || subtags[0] === 'en') && isLanguageTag(tag) ? tag : 'en';
    this.#made = {
      from,
      words: { language, t: translator<MessageKey>({ ...english, ...translated }, language) },
    };
    return this.#made.words;
  }
}

/** The element and all that lies round it, through shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const chain = [element];
  for (const each of chain) {
    const parent = each.parentElement ?? (each.parentNode as ShadowRoot | null)?.host;
    if (parent) chain.push(parent);
  }
  return chain;
}

/** Drops whatever a host gave that is not a message. */
function usable(dictionary: unknown): Record<string, Message> {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const isMessage = (value: unknown): boolean =>
    isText(value) || (isText((value as { other?: unknown } | null)?.other) && Object.values(value!).every(isText));
  const entries = Object.entries((dictionary ?? {}) as Record<string, Message>);
  return Object.fromEntries(entries.filter(([key, value]) => key in english && isMessage(value)));
}

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
