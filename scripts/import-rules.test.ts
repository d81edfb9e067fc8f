import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { ROOT } from './run.ts';

const IMPORT_RULES = /^(no-restricted-imports|boundaries\/dependencies)$/;

// These rules need no types, which take long to load.
const eslint = new ESLint({
  cwd: ROOT,
  ruleFilter: ({ ruleId }) => IMPORT_RULES.test(ruleId),
  overrideConfig: { languageOptions: { parserOptions: { project: false } } },
});

async function rulesBroken(folder: string, target: string) {
  const [{ messages }] = await eslint.lintText(`import { trial } from '${target}';`, {
    filePath: `${folder}/trial.ts`,
  });
  return messages.map(({ ruleId }) => ruleId);
}

describe.each([
  // A folder, something that it may import, and things that it may not.
  ['packages/engine/src/formats', '../rules/puzzle.ts', ['../import/detect.ts', '@hashi-kit/scene']],
  ['packages/engine/src/import/grid', '../../formats/code.ts', ['../../solve/verdict.ts']],
  ['packages/engine/src/solve', '../rules/graph.ts', ['../deduce/bounds.ts']],
  ['packages/embed/src', '@hashi-kit/scene', ['@hashi-kit/board', 'lit']],
  ['packages/print/src', '@hashi-kit/engine/internal/text', ['@hashi-kit/board', '../../engine/src/index.ts']],
  ['packages/print/src/input/settings', '../fonts.ts', ['../../layout/page.ts', '../../index.ts']],
  ['packages/print/src/layout', '../input/fonts.ts', ['../output/paint/pdf.ts', '../documents/print.ts']],
  ['packages/print/src/output/paint', '../../layout/page.ts', ['../../documents/print.ts']],
  ['packages/board/src/surface', '@hashi-kit/scene/internal', ['../core/view.ts', '../features/index.ts']],
  ['packages/board/src/core', '../surface/surface.ts', ['../features/hints/index.ts', '@hashi-kit/print']],
  ['packages/board/src/features/share', '../../core/view.ts', ['../collection/index.ts']],
  ['apps/editor/src/views/set', '../../model/store.ts', ['../library/library-view.ts', '../../shell/app.ts']],
  ['apps/editor/src/model/draft', '../../storage/database.ts', ['../../views/set/bars.ts', '../../ui/icon.ts']],
  ['apps/editor/src/storage', '@hashi-kit/engine', ['../model/store.ts']],
  ['apps/editor/src/workers', './protocol.ts', ['../model/store.ts']],
  ['apps/editor/src/ui', 'lit', ['../model/store.ts', '../shell/app.ts']],
  ['apps/cli/src', '@hashi-kit/embed', ['@hashi-kit/board']],
])('%s', (folder, allowed, refused) => {
  it(`may import ${allowed}`, async () => expect(await rulesBroken(folder, allowed)).toEqual([]));
  it.each(refused)('may not import %s', async (target) => {
    expect(await rulesBroken(folder, target)).toContainEqual(expect.stringMatching(IMPORT_RULES));
  });
});
