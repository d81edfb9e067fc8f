import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'tests/**'];

/** Who may import whom. docs/architecture.md explains the table. */
const ENGINE_IMPORTS = {
  rules: [],
  formats: ['rules'],
  import: ['rules', 'formats', 'solve'],
  solve: ['rules'],
  deduce: ['rules'],
  grade: ['rules', 'solve', 'deduce'],
  text: ['rules', 'deduce'],
  compose: ['rules', 'solve', 'deduce', 'grade'],
  schedule: ['rules', 'formats', 'solve', 'deduce', 'grade', 'compose'],
  game: ['rules', 'formats'],
};
/** Within the board. A feature may not import another, and only the files at the top of src/ see them all. */
const BOARD_IMPORTS = {
  surface: [],
  core: ['surface', 'locales'],
  features: ['surface', 'locales', 'core'],
};
/** Within the editor. A view may not import another: only the shell knows them all. */
const EDITOR_IMPORTS = {
  shell: ['views', 'model', 'storage', 'workers', 'ui'],
  views: ['model', 'storage', 'workers', 'ui'],
  model: ['storage', 'workers'],
  storage: [],
  workers: [],
  ui: [],
};
const EDITOR_VIEWS = ['set', 'play', 'library', 'import', 'export', 'print'];
const PACKAGE_IMPORTS = {
  'packages/scene': ['engine/rules', 'engine/internal/rules'],
  'packages/board': ['engine', 'scene'],
  'packages/embed': ['engine', 'scene'],
  'packages/print': ['engine', 'scene'],
  'apps/editor': ['engine', 'scene', 'board', 'embed', 'print'],
  'apps/wordpress': ['engine', 'embed'],
  'apps/cli': ['engine', 'scene', 'embed', 'print'],
};
const USERS_OF_LIT = ['packages/board', 'apps/editor'];

const onlyExports = { regex: '^\\.\\./.*(packages|apps|src)/', message: 'Reach another package through its exports.' };

function restrictImports(folder, regex, allowed) {
  const message = `${folder} may import: ${allowed.join(', ') || 'nothing'}.`;
  return {
    files: [`${folder}/**/*.ts`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }, onlyExports] }] },
  };
}

const engineRules = Object.entries(ENGINE_IMPORTS).map(([name, allowed]) => {
  const others = Object.keys(ENGINE_IMPORTS).filter((other) => other !== name && !allowed.includes(other));
  const regex = `^(@hashi-kit/|node:|(\\.\\./)+(${others.join('|')})/)`;
  return restrictImports(`packages/engine/src/${name}`, regex, allowed);
});

const packageRules = Object.entries(PACKAGE_IMPORTS).map(([folder, allowed]) => {
  const lit = USERS_OF_LIT.includes(folder) ? '' : '|^@?lit(/|$)';
  return restrictImports(`${folder}/src`, `^@hashi-kit/(?!(${allowed.join('|')})(/|$))${lit}`, allowed);
});

const boardRules = Object.entries(BOARD_IMPORTS).map(([name, allowed]) => {
  const outside = `\\.\\./(?!(\\.\\./)*(${allowed.join('|')})/)`;
  const regex = `^(@hashi-kit/(?!(${PACKAGE_IMPORTS['packages/board'].join('|')})(/|$))|${outside})`;
  return restrictImports(`packages/board/src/${name}`, regex, [...allowed, ...PACKAGE_IMPORTS['packages/board']]);
});

const editorRules = Object.entries(EDITOR_IMPORTS).flatMap(([layer, allowed]) => {
  const packages = PACKAGE_IMPORTS['apps/editor'];
  const restrict = (folder, barred) => {
    const regex = `^(@hashi-kit/(?!(${packages.join('|')})(/|$))|(\\.\\./)+(${barred.join('|')})/)`;
    return restrictImports(`apps/editor/src/${folder}`, regex, [...allowed, ...packages]);
  };
  const barred = Object.keys(EDITOR_IMPORTS).filter((other) => !allowed.includes(other));
  return layer === 'views'
    ? EDITOR_VIEWS.map((view) => restrict(`views/${view}`, [...barred, ...EDITOR_VIEWS]))
    : [restrict(layer, barred)];
});

export default defineConfig(
  { ignores: ['**/dist/', '**/storybook-static/', '**/.cache/', '**/fixtures/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Lit calls a template's listeners with the host as `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: TESTS,
    ignores: ['**/*.js'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
  {
    files: ['packages/{engine,scene}/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  engineRules,
  packageRules,
  boardRules,
  editorRules,
);
