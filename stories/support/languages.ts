import { type Messages, registerLanguage } from '@hashi-kit/board';

// The package exports its languages only as built scripts, and the stories run from source.
const files = import.meta.glob<Messages>('../../packages/board/src/locales/{??,??-*}.ts', {
  import: 'messages',
  eager: true,
});

/** Every language of the kit, by tag. Importing this registers them. */
export const LANGUAGES: Readonly<Record<string, Messages>> = Object.fromEntries(
  Object.entries(files).map(([path, messages]) => [/([^/]+)\.ts$/.exec(path)![1], messages]),
);

for (const [tag, messages] of Object.entries(LANGUAGES)) registerLanguage(tag, messages);

export function nameOfLanguage(tag: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
}
