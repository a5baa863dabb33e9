import { builtinModules } from 'node:module';
import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of the engine uses only those before it. */
const layers = ['formula', 'fields', 'content', 'state', 'rules', 'engine', 'text', 'playground', 'analysis'];
/** These start one another only by pushing frames. */
const modes = ['explore', 'combat', 'party', 'specials', 'town'];

const forbid = (target, from) => from.map((each) => ({ target, from: each }));
const others = (names, name, folder) => names.filter((each) => each !== name).map((each) => `${folder}/${each}`);
const tops = ['shared', 'main', 'preload', 'renderer', 'scripts', 'tests'];

const zones = [
  ...['shared', 'main', 'preload', 'renderer'].flatMap((top) => forbid(`./${top}`, others(tops.slice(1), top, '.'))),
  ...layers.flatMap((layer, index) => forbid(`./shared/${layer}`, others(layers.slice(index), layer, './shared'))),
  ...modes.flatMap((mode) => forbid(`./shared/engine/${mode}`, others(modes, mode, './shared/engine'))),
  ...forbid('./renderer/view', ['./renderer/player', './renderer/editor']),
  ...forbid('./renderer/player', ['./renderer/editor']),
  ...forbid('./main/game', ['./main/app', './main/project', './main/build', './main/formats', './main/cli']),
];

const node = ['node:*', ...builtinModules.map((name) => `/${name}`)];
const banned = (message, ...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] });

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,vue}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['shared/tsconfig.json', 'main/tsconfig.json', 'renderer/tsconfig.json'],
        extraFileExtensions: ['.vue'],
        parser: ts.parser,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  vue.configs['flat/recommended'],
  {
    files: ['**/*.vue'],
    // The linter cannot see the types of imported components; vue-tsc checks these files.
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off', 'vue/no-deprecated-filter': 'off' },
  },
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createNodeResolver()],
      'import-x/extensions': ['.ts', '.vue', '.js'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
      'no-eval': 'error',
      'no-new-func': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      ...banned('The engine runs anywhere.', ...node, 'electron', 'vue', 'pinia', 'pixi.js', 'vuetify'),
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use the dice.' }],
      'no-restricted-globals': ['error', { name: 'Date', message: 'The engine has no clock.' }],
    },
  },
  {
    files: ['main/**'],
    ignores: ['main/{app,game,windows}/**'],
    rules: banned('This runs without windows too.', 'electron'),
  },
  { files: ['renderer/editor/**'], rules: banned('Pages are sandboxed.', ...node, 'electron') },
  {
    files: ['renderer/{player,view}/**'],
    rules: banned('Games carry none of this.', ...node, 'electron', 'vuetify', 'pinia'),
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: globals.node },
    rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test ends first.',
        },
      ],
    },
  },
  { files: ['tests/{e2e,bench,soak/windows}/**'], languageOptions: { globals: globals.browser } },
  prettier,
);
