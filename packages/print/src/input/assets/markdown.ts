import { Lexer, type MarkedToken, type Token } from 'marked';

/** A stretch of text in one face. A line feed in it is a forced break. */
export interface Span {
  readonly text: string;
  readonly face: 'roman' | 'italic' | 'bold';
}

/** One of the few things that we print from Markdown. */
export type Passage =
  | { readonly kind: 'heading'; readonly depth: number; readonly text: string }
  | { readonly kind: 'paragraph'; readonly spans: readonly Span[]; readonly indent: number; readonly marker?: string }
  | { readonly kind: 'picture'; readonly name: string; readonly caption: string }
  | { readonly kind: 'rule' };

type Inline = Span | Extract<Passage, { kind: 'picture' }>;

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: '\u00a0',
  shy: '\u00ad',
  copy: '©',
  mdash: '—',
  ndash: '–',
};

/** The fields that a site generator or a notes app keeps at the top of a file, in YAML or in TOML. */
const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*[\r\n]+(?:#.*[\r\n]+)*[\w-]+ ?[:=][^]*?[\r\n](\1|\.\.\.)[ \t]*(?=[\r\n]|$)/;
/** Some keyboards type a no-break or a wide space after the mark of a heading, a list or a quotation. */
const ODD_SPACE = /^([ \t>]*(?:#{1,6}|[-*+>]|\d{1,9}[.)]))[\u00a0\u2000-\u200a\u202f\u3000]/gm;

/** Reads Markdown. What a page cannot show as such, like HTML, is printed as it was typed. */
export function readMarkdown(text: string): Passage[] {
  try {
    return passagesOf(Lexer.lex(text.replace(FRONT_MATTER, '').replace(ODD_SPACE, '$1 ')), 0, 'roman');
  } catch (error) {
    // Thousands of quotations inside one another overflow the parser's stack.
    if (!(error instanceof RangeError)) throw error;
    return paragraphsOf([{ text, face: 'roman' }], 0);
  }
}

function passagesOf(tokens: readonly Token[], indent: number, face: Span['face']): Passage[] {
  const plain = (text: string): Passage[] => paragraphsOf([{ text, face }], indent);
  return (tokens as MarkedToken[]).flatMap((token): Passage[] => {
    switch (token.type) {
      case 'space':
      case 'def':
        return [];
      case 'hr':
        return [{ kind: 'rule' }];
      case 'heading':
        return [{ kind: 'heading', depth: token.depth, text: textOf(token.tokens) }];
      case 'paragraph':
      case 'text':
        return paragraphsOf(inlinesOf(token.tokens ?? [token], face), indent);
      case 'blockquote':
        return passagesOf(token.tokens, indent + 1, 'italic');
      case 'list':
        return token.items.flatMap((item, index) => {
          const marker = token.ordered ? `${Number(token.start) + index}.` : '•';
          return passagesOf(item.tokens, indent + 1, face).map((passage, nth) =>
            nth === 0 ? { ...passage, marker } : passage,
          );
        });
      case 'table':
        return plain(
          [token.header, ...token.rows].map((row) => row.map((cell) => textOf(cell.tokens)).join(' · ')).join('\n'),
        );
      default:
        return plain(token.type === 'code' ? token.text : token.raw.trim());
    }
  });
}

/** A picture stands alone, so it parts the text round it. */
function paragraphsOf(inlines: readonly Inline[], indent: number): Passage[] {
  const passages: Passage[] = [];
  let spans: Span[] = [];
  for (const inline of [...inlines, undefined]) {
    if (inline && 'face' in inline) spans.push(inline);
    else {
      if (spans.some(({ text }) => text.trim())) passages.push({ kind: 'paragraph', spans, indent });
      if (inline) passages.push(inline);
      spans = [];
    }
  }
  return passages;
}

function inlinesOf(tokens: readonly Token[], face: Span['face']): Inline[] {
  return (tokens as MarkedToken[]).flatMap((token): Inline[] => {
    switch (token.type) {
      case 'strong':
        return inlinesOf(token.tokens, 'bold');
      case 'em':
        return inlinesOf(token.tokens, face === 'italic' ? 'roman' : face === 'bold' ? face : 'italic');
      case 'br':
        return [{ text: '\n', face }];
      case 'image':
        return [{ kind: 'picture', name: fileNameIn(token.href), caption: token.title ?? '' }];
      case 'link': {
        // Paper cannot be clicked, so the address is printed too.
        const address = token.href.replace(/^(https?:\/\/|mailto:)|\/$/g, '');
        return [
          ...inlinesOf(token.tokens, face),
          ...(token.text.includes(address) ? [] : [{ text: ` (${address})`, face }]),
        ];
      }
      case 'text':
        return [
          {
            text: token.text
              .replaceAll('\n', ' ')
              .replace(/&([a-z]+);/g, (all, name: string) => (Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : all)),
            face,
          },
        ];
      default:
        return [{ text: token.type === 'escape' || token.type === 'codespan' ? token.text : token.raw, face }];
    }
  });
}

function textOf(tokens: readonly Token[]): string {
  return inlinesOf(tokens, 'roman')
    .map((inline) => ('face' in inline ? inline.text : ''))
    .join('');
}

/** Editors write a picture's name as an address, with `%20` for a space. A name may also hold a plain percent sign. */
function fileNameIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
