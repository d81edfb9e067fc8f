import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Marked, type Token } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { lookup } from 'mrmime';
import type { Plugin } from 'vite';

const DOCS = join(import.meta.dirname, '../../../docs');
/** The pages that the editor's users want first. The others follow by name. */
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
  const found = readdirSync(DOCS).flatMap((file) => (file.endsWith('.md') ? file.slice(0, -'.md'.length) : []));
  const pages = [...new Set([...FIRST_PAGES, ...found])].map((name) => {
    const text = readFileSync(join(DOCS, `${name}.md`), 'utf8');
    return { name, text, title: markdown.parseInline(/^# (.*)/.exec(text)?.[1] ?? name, { async: false }) };
  });
  const files = new Map<string, string | Uint8Array>([
    ['manual.css', readFileSync(join(import.meta.dirname, 'manual.css'))],
  ]);
  for (const image of readdirSync(join(DOCS, 'images')))
    files.set(`images/${image}`, readFileSync(join(DOCS, 'images', image)));
  for (const { name, text, title } of pages) {
    const links = pages.map(
      (page) => `<a href="${page.name}.html"${page.name === name ? ' aria-current="page"' : ''}>${page.title}</a>`,
    );
    files.set(`${name}.html`, pageOf(title, links.join('\n'), markdown.parse(text, { async: false })));
  }
  return files;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token: Token) {
    if (token.type !== 'link') return;
    const href = token.href as string;
    // The source tree is not part of the editor, so a link into it is left as its words.
    if (href.startsWith('../')) (token as Token).type = 'text';
    else token.href = href.replace(/^([\w-]+)\.md/, '$1.html');
  },
});

function pageOf(title: string, links: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Hashi Kit manual</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<main>${body}</main>
<nav aria-label="Manual"><b>Hashi Kit manual</b>\n${links}</nav>
</html>
`;
}
