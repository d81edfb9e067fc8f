import { globSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ts from 'typescript';
import { test } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { isOurs, programOf } from './program.ts';
import { expectPromisesKept } from './promises.ts';

/** What is given as the `code` beside a `message`, in an object or a call. */
function codeIn(node: ts.Node, checker: ts.TypeChecker) {
  if (ts.isObjectLiteralExpression(node)) {
    const field = (name: string) => node.properties.find((property) => property.name?.getText() === name);
    const code = field('message') && field('code');
    return code && (ts.isPropertyAssignment(code) ? code.initializer : code.name);
  }
  if (!ts.isCallExpression(node) || node.arguments.length < 2) return undefined;
  const names = checker.getResolvedSignature(node)?.parameters.map(({ name }) => name) ?? [];
  return names.includes('message') ? node.arguments[names.indexOf('code')] : undefined;
}

// A code's type is `string`, so that codes can be added. Hence they are gathered from where they are raised.
test('each package still raises its error codes', () => {
  const roots = globSync(['packages/*/src/index.ts', 'apps/cli/src/hashi.ts'], { cwd: ROOT });
  const program = programOf(roots.map((file) => join(ROOT, file)));
  const checker = program.getTypeChecker();
  const facts: string[] = [];

  const files = program.getSourceFiles().filter(isOurs);
  const folderOf = ({ fileName }: ts.SourceFile) => relative(ROOT, fileName).split(sep)[1];
  // A package that uses the engine's series of puzzles passes on what that raises.
  const usersOfSeries = files.filter(({ text }) => text.includes('new Series(')).map(folderOf);

  for (const file of files) {
    const folder = folderOf(file);
    // The list records the codes of an export under the board, which is the package that released them.
    const owner = folder === 'embed' ? 'board' : folder;
    const owners = file.fileName.endsWith('compose/series.ts') ? [owner, ...usersOfSeries] : [owner];
    const visit = (node: ts.Node) => {
      const code = codeIn(node, checker);
      const type = code && checker.getTypeAtLocation(code);
      for (const each of type?.isUnion() ? type.types : [type]) {
        if (each?.isStringLiteral()) facts.push(...owners.map((name) => `${name} ${each.value}`));
      }
      node.forEachChild(visit);
    };
    visit(file);
  }
  expectPromisesKept('error-codes', facts);
});
