import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Files whose types describe something that outlives the script or is seen from outside it: the API and stored JSON. */
const OUTWARD = /board\/src\/(element|core\/events)\.ts$|engine\/src\/game\/(save|statistics)\.ts$/;

/**
 * The property names in a bundle that a minifier may shorten. They are the members of our own classes and interfaces,
 * less those of the outward files, those that Lit knows, and any word of a string, which may be used as a key.
 */
export function privateNames(files: readonly string[], bundle: string): string[] {
  const names = new Set<string>();
  const kept = new Set<string>();
  for (const file of files) {
    const isOurs = file.endsWith('.ts');
    const isOutward = !isOurs || OUTWARD.test(file.replaceAll('\\', '/'));
    walk(readFileSync(file, 'utf8'), (node) => {
      const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
      const name = isMember ? node.name : !isOurs && ts.isPropertyAccessExpression(node) ? node.name : undefined;
      if (!name || !ts.isIdentifier(name)) return;
      // A type that is written out in place may describe an object of the browser's.
      if (isOutward) kept.add(name.text);
      else if (!ts.isTypeLiteralNode(node.parent)) names.add(name.text);
    });
  }
  walk(bundle, (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      for (const word of node.text.match(/\w+/g) ?? []) kept.add(word);
    }
  });
  return [...names].filter((name) => !kept.has(name));
}

function walk(source: string, visit: (node: ts.Node) => void): void {
  const descend = (node: ts.Node): void => {
    visit(node);
    node.forEachChild(descend);
  };
  descend(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
}
