import { transformSync } from 'esbuild';
import ts from 'typescript';
import { BUILD_TARGETS } from './browser-floor.ts';

/**
 * Minifies each of Lit's `css` templates, and rewrites what the oldest browsers lack, such as nested rules. A bundler
 * does neither, since to it they are only text.
 */
export function compileCssTemplates(source: string): string {
  if (!source.includes('css`')) return source;
  const sheets: ts.TemplateLiteral[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css') sheets.push(node.template);
    else node.forEachChild(visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return sheets.reduceRight(
    (text, sheet) => text.slice(0, sheet.getStart()) + compileSheet(sheet) + text.slice(sheet.end),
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
