// To a bundler, what is inside Lit's templates is only text. These functions treat it as CSS and HTML.
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { BUILD_TARGETS } from './browser-floor.ts';

/** Minifies each `css` template, and rewrites what the oldest browsers lack, such as nested rules. */
export function compileCssTemplates(source: string): string {
  return rewriteTemplates(source, 'css', (template) => [[template, compileSheet(template)]]);
}

/** Collapses the white space of each `html` template. It is not for markup that has a `<pre>`. */
export function squeezeHtmlTemplates(source: string): string {
  return rewriteTemplates(source, 'html', (template) => {
    const texts = ts.isTemplateExpression(template)
      ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
      : [template];
    return texts.map((text) => [text, text.getText().replace(/\s+/g, ' ')]);
  });
}

type Edit = readonly [node: ts.Node, text: string];

function rewriteTemplates(source: string, tag: string, editsOf: (template: ts.TemplateLiteral) => Edit[]): string {
  if (!source.includes(`${tag}\``)) return source;
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === tag) edits.push(...editsOf(node.template));
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return edits
    .sort(([a], [b]) => b.pos - a.pos)
    .reduce((text, [node, edit]) => text.slice(0, node.getStart()) + edit + text.slice(node.end), source);
}

function compileSheet(template: ts.TemplateLiteral): string {
  const spans = ts.isTemplateExpression(template) ? template.templateSpans : [];
  let sheet = ts.isTemplateExpression(template) ? template.head.text : template.text;
  // Each `${…}` gets a stand-in that parses where it is: a rule between rules, and otherwise a word.
  for (const [index, { literal }] of spans.entries()) {
    sheet += `${/(^|[};]|\*\/)\s*$/.test(sheet) ? `@include __${index}__;` : `__${index}__`}${literal.text}`;
  }
  const { code } = transformSync(sheet, { loader: 'css', minify: true, target: BUILD_TARGETS, charset: 'utf8' });
  const restore = (_: string, index: string): string => `\${${spans[Number(index)].expression.getText()}}`;
  const escaped = code.trim().replace(/[\\`]/g, '\\$&');
  return `\`${escaped.replace(/@include __(\d+)__;/g, restore).replace(/__(\d+)__/g, restore)}\``;
}
