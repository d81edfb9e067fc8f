import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from '@custom-elements-manifest/analyzer';
import type TypeScript from 'typescript';
import { ROOT } from './run.ts';

/** The analyzer's typings describe its plugins, but not the functions that it exports. */
interface Analyzer {
  readonly ts: typeof TypeScript;
  readonly create: (options: { modules: TypeScript.SourceFile[]; plugins: Plugin[] }) => { modules: object[] };
  readonly litPlugin: () => Plugin[];
}

const ANALYZER = '@custom-elements-manifest/analyzer';
const PACKAGE = join(ROOT, 'packages/board');
const SOURCE = 'src/element.ts';
/** Where a user of the package finds the class: the manifest names modules that can be imported. */
const ENTRY = 'dist/index.js';
const DEFINITION = 'dist/define.js';

/** Leaves what a host may use, and fills in what the analyzer cannot see through a shared constant. */
const publicMembers: Plugin = {
  name: 'public-members',
  moduleLinkPhase({ moduleDoc }) {
    for (const declaration of moduleDoc.declarations ?? []) {
      if (declaration.kind !== 'class') continue;
      declaration.members = declaration.members
        ?.filter((member) => !member.static && (member.privacy ?? 'public') === 'public')
        .map((member) => ('attribute' in member ? { ...member, reflects: true } : member));
    }
  },
};

/** Writes packages/board/custom-elements.json, which editors and Storybook read, from the element's JSDoc. */
export async function buildManifest(): Promise<void> {
  const { create, ts } = (await import(ANALYZER)) as Analyzer;
  const { litPlugin } = (await import(`${ANALYZER}/src/features/framework-plugins/lit/lit.js`)) as Analyzer;
  const text = await readFile(join(PACKAGE, SOURCE), 'utf8');
  const source = ts.createSourceFile(ENTRY, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  const manifest = create({ modules: [source], plugins: [...litPlugin(), publicMembers] });
  // The analyzer cannot see that importing this module registers the element.
  const declaration = { name: 'HashiBoard', module: ENTRY };
  const exports = [{ kind: 'custom-element-definition', name: 'hashi-board', declaration }];
  manifest.modules.push({ kind: 'javascript-module', path: DEFINITION, declarations: [], exports });
  await writeFile(join(PACKAGE, 'custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

if (import.meta.main) await buildManifest();
