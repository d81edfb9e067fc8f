import { element } from '@hashi-kit/scene/internal';
import tokenize, { type Token } from 'js-tokens';

/**
 * A script element with its code inside, respelled so that no host can damage it and yet it does the same.
 *
 * Blog engines filter a post as if all of it were prose and tags. WordPress takes `a<b&&c>d` for a tag and escapes its
 * ampersands, breaks the line before a `<div` in a string, runs `[name]` as a shortcode and escapes `]]>`.
 * Liquid, Nunjucks and Hugo take `{{`, `{%` and `{#` for their own, and the page may be in any encoding. Decoding the
 * code at run time would get past all that, but not past a content security policy.
 */
export function inlineScript(code: string): string {
  const tokens = [...tokenize(code.trim())];
  const respelled = tokens.map((token, index) => respell(token, tokens[index + 1])).join('');
  // Any of these that are left lie between tokens, where a space changes nothing.
  return element('script', {}, respelled.replace(/\{(?=[{#])/g, '{ '));
}

function respell({ type, value }: Token, next?: Token): string {
  switch (type) {
    case 'Punctuator':
      // The comment closes what a filter takes for a tag, and a shortcode has no space before its name.
      if (value.startsWith('<')) return `${value}/*>*/`;
      if (value === ']' && next?.value.startsWith('>')) return '] ';
      return value === '[' && next?.type === 'IdentifierName' ? '[ ' : value;
    case 'MultiLineComment':
    case 'SingleLineComment':
      return value.replace(/\s+/g, ' ').replace(/[<>[{}]|[^ -~]/g, '?');
    case 'LineTerminatorSequence':
      // A blank line would start a paragraph.
      return next?.type === type ? '' : '\n';
    case 'RegularExpressionLiteral':
      // The bracket of a named group or a look-behind is syntax, and has no other spelling.
      return escapeCharacters(value, /(?:\(\?|\\k)<|\\?[^]/g, /^(<|[^ -~])$/);
    case 'WhiteSpace':
      return ' ';
    default:
      return escapeCharacters(value, /\\?[^]/g, /^([<[]|[^ -~])$/);
  }
}

/** Writes the `unsafe` characters among a token's `units` as escapes, which mean the same in every kind of literal. */
function escapeCharacters(text: string, units: RegExp, unsafe: RegExp): string {
  const escaped = text.replace(units, (unit, at: number) => {
    const character = unit.replace(/^\\/, '');
    const isTemplateTag = /^(\{[{%#]|#\})/.test(character + text.charAt(at + unit.length));
    if (!isTemplateTag && !unsafe.test(character)) return unit;
    // A backslash before a line break only continues the line.
    return unit === '\\\n' ? '' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  return escaped.replaceAll(']]>', ']]\\u003e');
}
