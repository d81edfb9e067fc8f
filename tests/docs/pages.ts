import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { ROOT } from '../../scripts/run.ts';

export interface Block {
  /** What follows the opening fence, such as `sh` or `text figure`. */
  kind: string;
  text: string;
  line: number;
  /** The `text` or `json` block directly below a command or a program: what that prints. */
  output?: string;
}

export const PAGES = ['README.md', ...globSync(['docs/**/*.md', 'packages/*/README.md'], { cwd: ROOT }).sort()];

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

/** Every token of a page at any depth, in order. */
export function tokensOf(page: string) {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens;
}

export function blocksOf(page: string) {
  const source = read(page);
  const blocks: Block[] = [];
  let above: Block | undefined;
  let from = 0;
  for (const token of tokensOf(page).filter(({ type }) => type !== 'space')) {
    if (token.type !== 'code') {
      above = undefined;
      continue;
    }
    const { lang: kind = '', text, raw } = token;
    const start = source.indexOf(raw.split('\n')[0], from);
    from = start + raw.length;
    if (above && /^(sh|js|ts)$/.test(above.kind) && /^(text|json)$/.test(kind)) {
      above.output = text;
      above = undefined;
    } else {
      above = { kind, text, line: source.slice(0, start).split('\n').length };
      blocks.push(above);
    }
  }
  return blocks;
}
