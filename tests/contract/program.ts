import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../../scripts/run.ts';

/** TypeScript's view of these source files, and of all that they import. */
export function programOf(files: string[]) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, lib: ['es2023', 'dom'] }, ROOT);
  return ts.createProgram(files, options);
}

export function isOurs(node: ts.Node) {
  return !node.getSourceFile().fileName.includes('node_modules');
}
