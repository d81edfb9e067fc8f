import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'tests/**'];

/**
 * Within a package, the folders that each folder may import. Under a `*`, no folder may import its siblings, and only the
 * files at the top of src/ see everything. docs/architecture.md explains the tables.
 */
const FOLDER_IMPORTS = {
  'packages/engine': {
    rules: [],
    formats: ['rules'],
    import: ['rules', 'formats'],
    solve: ['rules'],
    deduce: ['rules'],
    grade: ['rules', 'solve', 'deduce'],
    text: ['rules', 'deduce'],
    compose: ['rules', 'solve', 'deduce', 'grade'],
    schedule: ['rules', 'formats', 'solve', 'deduce', 'grade', 'compose'],
    game: ['rules', 'formats'],
  },
  'packages/print': {
    documents: ['output', 'layout', 'input'],
    output: ['layout', 'input'],
    layout: ['input'],
    input: [],
  },
  'packages/board': {
    'features/*': ['core', 'locales', 'surface'],
    core: ['locales', 'surface'],
    locales: ['features/*'],
    surface: [],
  },
  'apps/editor': {
    shell: ['views/*', 'model', 'storage', 'workers', 'ui'],
    'views/*': ['model', 'storage', 'workers', 'ui'],
    model: ['storage', 'workers'],
    storage: [],
    workers: [],
    ui: [],
  },
};

/** The packages that each package may import. */
const PACKAGE_IMPORTS = {
  'packages/engine': [],
  'packages/scene': ['engine/rules', 'engine/internal/rules'],
  'packages/board': ['engine', 'scene'],
  'packages/embed': ['engine', 'scene'],
  'packages/print': ['engine', 'scene'],
  'packages/scan': ['engine'],
  'apps/editor': ['engine', 'scene', 'board', 'embed', 'print', 'scan'],
  'apps/wordpress': ['engine', 'scene', 'embed'],
  'apps/cli': ['engine', 'scene', 'embed', 'print', 'scan'],
};
const USERS_OF_LIT = ['packages/board', 'apps/editor'];

const folders = Object.entries(FOLDER_IMPORTS).flatMap(([root, table]) =>
  Object.entries(table).map(([name, allowed]) => ({
    type: `${root}/src/${name}`,
    types: allowed.map((other) => `${root}/src/${other}`),
  })),
);

const folderRules = {
  files: folders.map(({ type }) => `${type}/**/*.ts`),
  ignores: TESTS,
  plugins: { boundaries },
  settings: { 'boundaries/elements': folders.map(({ type }) => ({ type, pattern: type })) },
  rules: {
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        checkUnknownLocals: true,
        policies: folders.map(({ type, types }) => ({
          from: { element: { type } },
          allow: types.map((other) => ({ to: { element: { type: other } } })),
        })),
      },
    ],
  },
};

const packageRules = Object.entries(PACKAGE_IMPORTS).map(([folder, allowed]) => {
  const patterns = [
    { regex: `^@hashi-kit/(?!(${allowed.join('|')})(/|$))`, message: 'See the diagram in docs/architecture.md.' },
    { regex: '^\\.\\./.*(packages|apps|src)/', message: 'Reach another package through its exports.' },
    ...(USERS_OF_LIT.includes(folder) ? [] : [{ regex: '^@?lit(/|$)' }]),
  ];
  return {
    files: [`${folder}/src/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['**/dist/', '**/{site,storybook}-static/', '**/.cache/', '**/fixtures/'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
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
    ignores: ['**/*.{js,mjs}'],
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
  folderRules,
  packageRules,
);
