import { type Messages, registerLanguage } from '@hashi-kit/board';
// The package exports its languages only as built scripts, and the stories run from source.
import { messagesIn, TRANSLATED } from '../../packages/board/src/locales/messages.ts';

/** Every language of the kit, by tag. Importing this registers them. */
export const LANGUAGES: Readonly<Record<string, Messages>> = Object.fromEntries(
  ['en' as const, ...TRANSLATED].toSorted().map((tag) => [tag, messagesIn(tag)]),
);

for (const [tag, messages] of Object.entries(LANGUAGES)) registerLanguage(tag, messages);

export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
}
