import { transformSync } from 'esbuild';
import ts from 'typescript';
import { BUILD_TARGETS } from './browser-floor.ts';

/**
 * Minifies each of Lit's `css` templates, and rewrites what the oldest browsers lack, such as nested rules. A bundler
 * does neither, since to it they are only text.
 */
export function compileCssTemplates(source: string): string {
  return rewriteTemplates(source, 'css', compileSheet);
}

/** Takes the indentation out of each of Lit's `html` templates. It is not for markup that has a `<pre>`. */
export function unindentHtmlTemplates(source: string): string {
  // A line comment inside a template would swallow the next line, and the build would then fail to parse it.
  return rewriteTemplates(source, 'html', (template) => template.getText().replace(/\s*\n\s*/g, ' '));
}

function rewriteTemplates(source: string, tag: string, rewrite: (template: ts.TemplateLiteral) => string): string {
  if (!source.includes(`${tag}\``)) return source;
  const found: ts.TemplateLiteral[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === tag) found.push(node.template);
    else node.forEachChild(visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return found.reduceRight(
    (text, each) => text.slice(0, each.getStart()) + rewrite(each) + text.slice(each.end),
    source,
  );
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
