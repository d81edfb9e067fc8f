/** A text with `{name}` slots. One that depends on its `{count}` has a form for each plural category of its language. */
export type Message = string | ({ readonly other: string } & { readonly [Category in Intl.LDMLPluralRule]?: string });

/** Looks a message up by its key and fills its slots. */
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string;

/** `language` is the dictionary's own, as a BCP 47 tag: it picks the plural forms. */
export function translator<Key extends string>(
  dictionary: Readonly<Record<Key, Message>>,
  language: string,
): Translate<Key> {
  let plurals: Intl.PluralRules | undefined;
  return (key, values = {}) => {
    const message: Message = dictionary[key];
    const form =
      typeof message === 'string'
        ? message
        : (message[(plurals ??= new Intl.PluralRules(language)).select(Number(values.count))] ?? message.other);
    return form.replace(/\{(\w+)\}/g, (slot, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : slot,
    );
  };
}

/** A number and its English noun: `1 island`, `1,200 islands`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

export function withCommas(count: number): string {
  return count.toLocaleString('en');
}
