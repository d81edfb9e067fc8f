import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { test } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { PUBLISHED_FOLDERS } from '../support/libraries.ts';
import { expectPromisesKept, isShown } from './promises.ts';

const entries = PUBLISHED_FOLDERS.flatMap((folder) => {
  const { name, exports, publishConfig } = JSON.parse(
    readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8'),
  );
  return Object.keys(publishConfig.exports)
    .filter((subpath) => !subpath.startsWith('./internal'))
    .map((subpath) => ({ id: name + subpath.slice(1), file: join(ROOT, 'packages', folder, exports[subpath]) }));
});

const sources = entries.filter(({ file }) => file.endsWith('.ts'));
const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, lib: ['es2023', 'dom'] }, ROOT);
const program = ts.createProgram(
  sources.map(({ file }) => file),
  options,
);
const checker = program.getTypeChecker();

const isOurs = ({ declarations = [] }: ts.Symbol) =>
  declarations.every((node) => !node.getSourceFile().fileName.includes('node_modules'));

/** The fields and the choices, such as levels and error codes, that a program can reach from a type. */
function namesIn(type: ts.Type, seen = new Set<ts.Type>()): string[] {
  if (seen.size === seen.add(type).size) return [];
  if (type.isStringLiteral()) return isShown(type.value) ? [`"${type.value}"`] : [];
  if (type.isUnionOrIntersection()) return type.types.flatMap((member) => namesIn(member, seen));
  if (!(type.flags & ts.TypeFlags.Object)) return [];
  const fields = type.getProperties().filter((field) => isOurs(field) && isShown(field.name));
  const inner = [
    ...fields.map((field) => checker.getTypeOfSymbol(field)),
    ...((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference
      ? checker.getTypeArguments(type as ts.TypeReference)
      : []),
    ...type
      .getCallSignatures()
      .flatMap((call) => [...call.parameters.map((each) => checker.getTypeOfSymbol(each)), call.getReturnType()]),
  ];
  return [...fields.map(({ name }) => name), ...inner.flatMap((each) => namesIn(each, seen))];
}

/** What each of the element's text properties takes. tests/docs checks the attributes of its examples by these. */
function propertiesOf(element: ts.Symbol): string[] {
  const fields = checker.getDeclaredTypeOfSymbol(element).getProperties();
  return fields
    .filter((field) => isOurs(field) && isShown(field.name))
    .flatMap((field) => {
      const type = checker.getTypeOfSymbol(field);
      return (type.isUnion() ? type.types : [type])
        .filter(({ flags }) => flags & ts.TypeFlags.StringLike)
        .map((member) => `HashiBoard.${field.name}: ${checker.typeToString(member)}`);
    });
}

test('the packages keep their subpaths, and the exports, options, fields and error codes that the manual shows', () => {
  const facts = entries.map(({ id }) => `import ${id}`);
  for (const { id, file } of sources) {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
    for (const exported of exports.filter(({ name }) => isShown(name))) {
      facts.push(`import ${id} ${exported.name}`);
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (exported.name === 'HashiBoard') facts.push(...propertiesOf(symbol));
      const isType = !(symbol.flags & ts.SymbolFlags.Value);
      const names = namesIn(isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol));
      // A choice is listed once, or every function that can fail would repeat the error codes.
      facts.push(...names.map((name) => `${name.startsWith('"') ? 'choice' : `${exported.name} has`} ${name}`));
    }
  }
  expectPromisesKept('exports', facts);
});
