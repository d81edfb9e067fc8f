import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, posix, sep } from 'node:path';
import { Marked, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { lookup } from 'mrmime';
import type { Plugin } from 'vite';

const DOCS = join(import.meta.dirname, '../../../docs');
/** The pages that the editor's users want first, after the guides. The others follow by name. */
const FIRST_PAGES = ['setting', 'levels', 'mending', 'library', 'embedding', 'books', 'playing', 'formats'];

/** Serves and builds the pages of docs/ as `manual/NAME.html`, so that the editor has its manual with no network. */
export function manual(): Plugin {
  return {
    name: 'hashi-manual',
    configureServer(server) {
      server.middlewares.use('/manual', ({ url = '' }, response, next) => {
        const name = url.slice(1).split('?')[0];
        const file = manualFiles().get(name);
        if (file) response.setHeader('Content-Type', lookup(extname(name)) ?? '').end(file);
        else next();
      });
    },
    generateBundle() {
      for (const [name, source] of manualFiles()) this.emitFile({ type: 'asset', fileName: `manual/${name}`, source });
    },
  };
}

function manualFiles(): Map<string, string | Uint8Array> {
  const found = readdirSync(DOCS, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
  const names = found.flatMap((file) => (file.endsWith('.md') ? file.slice(0, -'.md'.length) : []));
  const guides = names.filter((name) => name.startsWith('guides/'));
  const pages = [...new Set([...guides, ...FIRST_PAGES, ...names])].map(readPage);
  return new Map<string, string | Uint8Array>([
    ['manual.css', readFileSync(join(import.meta.dirname, 'manual.css'))],
    ...found
      .filter((file) => /\.(png|jpg|svg)$/.test(file))
      .map((file) => [file, readFileSync(join(DOCS, file))] as const),
    ...pages.map((page) => [`${page.name}.html`, writePage(page, pages)] as const),
  ]);
}

interface Page {
  /** Its path under docs/, with no extension. */
  readonly name: string;
  /** In HTML, as is the body. */
  readonly title: string;
  readonly body: string;
}

function readPage(name: string): Page {
  const markdown = new Marked(gfmHeadingId(), {
    walkTokens(token: Token) {
      if (token.type !== 'link' || URL.canParse(token.href as string)) return;
      const href = token.href as string;
      // The source tree is not part of the editor, so a link into it is left as its words.
      if (posix.join(posix.dirname(name), href).startsWith('../')) (token as Token).type = 'text';
      else token.href = href.replace(/\.md(?=#|$)/, '.html');
    },
  });
  const text = readFileSync(join(DOCS, `${name}.md`), 'utf8');
  const title = markdown.parseInline(/^# (.*)/.exec(text)?.[1] ?? name, { async: false });
  // Wide code and tables scroll sideways, which a keyboard can do only if they take the focus.
  const body = markdown.parse(text, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return { name, title, body: body.replaceAll('<th></th>', '<td></td>') };
}

function writePage({ name, title, body }: Page, pages: readonly Page[]): string {
  const root = '../'.repeat(name.split('/').length - 1);
  const links = pages.map(
    (page) => `<a href="${root}${page.name}.html"${page.name === name ? ' aria-current="page"' : ''}>${page.title}</a>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Hashi Kit manual</title>
<link rel="icon" href="${root}../icon.svg">
<link rel="stylesheet" href="${root}manual.css">
<main>${body}</main>
<nav aria-label="Manual"><b>Hashi Kit manual</b> ${links.join(' ')}</nav>
</html>
`;
}
