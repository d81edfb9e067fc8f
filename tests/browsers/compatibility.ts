// Finds what a built script or style sheet uses that a browser at the floor lacks, by MDN's compatibility data.
import data, { type Identifier, type SimpleSupportStatement } from '@mdn/browser-compat-data' with { type: 'json' };
import { type AnyNode, parse as parseScript } from 'acorn';
import { full as walkScript } from 'acorn-walk';
import { parse as parseSheet, walk as walkSheet } from 'css-tree';
import { BROWSER_FLOOR } from '../../scripts/browser-floor.ts';

/** Objects whose methods a script calls with no mention of their type. */
const COMMON_TYPES = ['Array', 'ArrayBuffer', 'Date', 'Map', 'Promise', 'RegExp', 'Set', 'String'];
const COMMON_INTERFACES = ['Blob', 'Document', 'Element', 'HTMLElement', 'Navigator', 'Response', 'SVGElement'];

function isMissing(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const holds = (
    { version_added, version_removed, flags, prefix, alternative_name }: SimpleSupportStatement,
    floor: number,
  ) =>
    !flags &&
    !prefix &&
    !alternative_name &&
    parseFloat(String(version_added).replace('≤', '')) <= floor &&
    !(parseFloat(String(version_removed)) <= floor);
  return Object.entries(BROWSER_FLOOR).some(
    ([browser, floor]) => ![support[browser as 'chrome'] ?? []].flat().some((statement) => holds(statement, floor)),
  );
}

function child(parent: Identifier | undefined, name: string): Identifier | undefined {
  return parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/** The names of members that every type that has them lacks at the floor, such as `toSorted`. */
const missingMembers = (() => {
  const types = [
    ...COMMON_TYPES.map((name) => data.javascript.builtins[name]),
    ...COMMON_INTERFACES.map((name) => data.api[name]),
  ];
  const everyType = [...Object.values(data.javascript.builtins), ...Object.values(data.api)] as Identifier[];
  const names = new Set(types.flatMap((type) => Object.keys(type)));
  return new Set([...names].filter((name) => everyType.every((type) => !child(type, name) || isMissing(type[name]))));
})();

export function missingInSheet(sheet: string): string[] {
  if (!sheet) return [];
  const { properties, selectors, types, 'at-rules': atRules } = data.css;
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => isMissing(feature) && found.add(name);
  walkSheet(parseSheet(sheet, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walkSheet.skip;
    if (node.type === 'Atrule') check(`@${node.name}`, child(atRules, node.name));
    if (node.type === 'NestingSelector' || (this.rule && (node.type === 'Rule' || node.type === 'Atrule')))
      check('nesting', selectors.nesting);
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector')
      check(`:${node.name}`, child(selectors, node.name));
    if (node.type === 'Function') check(`${node.name}()`, child(types, node.name) ?? child(types.color, node.name));
    if (node.type === 'Dimension') check(node.unit, child(types.length, node.unit));
    if (node.type === 'Declaration') check(node.property, child(properties, node.property));
    if (node.type === 'Identifier' && this.declaration) {
      const { property } = this.declaration;
      if (!found.has(property)) check(`${property}: ${node.name}`, child(child(properties, property), node.name));
    }
  });
  return [...found];
}

/** The text of a regular expression. A bundler turns one that a browser could not parse into a call of `RegExp`. */
function patternOf(node: AnyNode): string | undefined {
  if (node.type === 'Literal') return node.regex?.pattern;
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return undefined;
  const [text] = node.callee.type === 'Identifier' && node.callee.name === 'RegExp' ? node.arguments : [];
  return text?.type === 'Literal' ? text.raw : text?.type === 'TemplateLiteral' ? text.quasis[0].value.raw : undefined;
}

/** The CSS of a tagged template, or of the one-string list that the board's build makes of it. Otherwise nothing. */
function sheetOf(node: AnyNode): string {
  const isGathered = node.type === 'ArrayExpression' && node.elements.length === 1;
  const source = isGathered ? node.elements[0] : node.type === 'TaggedTemplateExpression' ? node.quasi : undefined;
  const pieces = source?.type === 'TemplateLiteral' ? source.quasis.map(({ value }) => value.raw) : [];
  const text = source?.type === 'Literal' ? String(source.value) : pieces.join('');
  // Minifying renames the tag, so a sheet is known by having rules and no markup.
  return /\{[^}]*:/.test(text) && !/<\/?[a-z]/.test(text) ? text : '';
}

/** Covers the script's syntax, its calls, and the style sheets in its templates. */
export function missingInScript(script: string): string[] {
  const { builtins, classes, regular_expressions } = data.javascript;
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) => isMissing(feature) && found.add(name);
  walkScript(parseScript(script, { ecmaVersion: 2022, sourceType: 'module' }), (node) => {
    if (node.type === 'StaticBlock') check('static {}', classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(patternOf(node) ?? '')) check('lookbehind', regular_expressions.lookbehind_assertion);
    if (node.type === 'NewExpression' && node.callee.type === 'Identifier')
      check(`new ${node.callee.name}`, child(data.api, node.callee.name));
    if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression' && !node.optional) {
      const { object, property, computed } = node.callee;
      if (computed || property.type !== 'Identifier') return;
      const owner = object.type === 'Identifier' ? object.name : '';
      const member =
        child(child(builtins, owner), property.name) ?? child(child(data.api, owner), `${property.name}_static`);
      if (member) check(`${owner}.${property.name}`, member);
      else if (missingMembers.has(property.name)) found.add(`.${property.name}`);
    }
    for (const name of missingInSheet(sheetOf(node))) found.add(name);
  });
  return [...found];
}
