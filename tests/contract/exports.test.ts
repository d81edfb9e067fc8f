import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { test } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { PUBLISHED_FOLDERS } from '../support/libraries.ts';
import { programOf } from './program.ts';
import { expectPromisesKept } from './promises.ts';
import { typeFacts } from './type-facts.ts';

/** Its fields are documented as private. What it holds is stored data, which frozen saves look after. */
const OPAQUE = 'SavedGame';

const entries = PUBLISHED_FOLDERS.flatMap((folder) => {
  const { name, exports, publishConfig } = JSON.parse(
    readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8'),
  );
  return Object.keys(publishConfig.exports)
    .filter((subpath) => !subpath.startsWith('./internal'))
    .map((subpath) => ({ id: name + subpath.slice(1), file: join(ROOT, 'packages', folder, exports[subpath]) }));
});

test('the packages keep their subpaths, their exports and the types of those', () => {
  const sources = entries.filter(({ file }) => file.endsWith('.ts'));
  const program = programOf(sources.map(({ file }) => file));
  const checker = program.getTypeChecker();
  const facts = entries.map(({ id }) => `import ${id}`);
  const exported = new Map<ts.Symbol, string>();

  for (const { id, file } of sources) {
    for (const alias of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)) {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isValue = symbol.flags & ts.SymbolFlags.Value && !alias.declarations?.some(ts.isTypeOnlyExportDeclaration);
      facts.push(`import ${id} ${isValue ? 'value' : 'type'} ${alias.name}`);
      exported.set(symbol, alias.name);
    }
  }
  const types = typeFacts(checker, exported).filter((fact) => !fact.startsWith(OPAQUE));
  expectPromisesKept('exports', [...facts, ...types]);
});
