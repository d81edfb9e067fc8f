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
    return texts.map((text) => [
      text,
      text
        .getText()
        .replace(/\s+/g, ' ')
        .replace(/ (?=\/?>)/g, ''),
    ]);
  });
}

/** Moves a bundle's compiled style sheets to its start. Gzip looks back only 32 kB, and finds more repeats among them. */
export function gatherSheets(bundle: string): string {
  const sheets: string[] = [];
  const rest = rewrite(bundle, ({ template }) => {
    // A bundler renames the tag, so a sheet is known by its closing brace.
    if (!ts.isNoSubstitutionTemplateLiteral(template) || !template.text.endsWith('}')) return [];
    return [[template, `(gatheredSheets[${sheets.push(JSON.stringify([template.text])) - 1}])`]];
  });
  return sheets.length > 0 ? `((gatheredSheets) => {${rest}})([${sheets.join()}])` : bundle;
}

type Edit = readonly [node: ts.Node, text: string];

function rewriteTemplates(source: string, tag: string, editsOf: (template: ts.TemplateLiteral) => Edit[]): string {
  if (!source.includes(`${tag}\``)) return source;
  return rewrite(source, (node) => (node.tag.getText() === tag ? editsOf(node.template) : []));
}

function rewrite(source: string, editsOf: (node: ts.TaggedTemplateExpression) => Edit[]): string {
  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node)) edits.push(...editsOf(node));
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
