const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Characters that XML forbids even as entities: controls other than white space, lone surrogates and non-characters. */
const FORBIDDEN = /[^\t\n\r\u{20}-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu;

/** Text made safe for an element's content or a quoted attribute, in HTML and in XML. */
export function escapeMarkup(text: string): string {
  return text.replace(FORBIDDEN, '').replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An opening tag without its closing bracket. Undefined attributes are left out. */
function openTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  return `<${name}${pairs.join('')}`;
}

/** An element as text. Attribute values are escaped; `content` is markup already. With no content the tag closes itself. */
export function element(name: string, attributes: Attributes, content?: string): string {
  return openTag(name, attributes) + (content === undefined ? '/>' : `>${content}</${name}>`);
}
