import js from '@eslint/js';
import a11y from 'eslint-plugin-jsx-a11y';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (files, group, message, allowTypeImports = false) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ group, message, allowTypeImports }] },
    ],
  },
});

const browserLayers = ['**/templates/**', '**/sections/**', '**/components/**', '**/features/**'];

export default ts.config(
  { ignores: ['.cache', 'content', 'static', 'public', '.data', '.vercel', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  a11y.flatConfigs.recommended,
  hooks.configs['recommended-latest'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // An export of either name, anywhere in src/, makes Gatsby build a server-side rendering engine.
      'no-restricted-exports': ['error', { restrictedNamedExports: ['config', 'getServerData'] }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // A box that scrolls must be reachable by keyboard.
      'jsx-a11y/no-noninteractive-tabindex': [
        'error',
        { tags: ['pre'], roles: ['region', 'group', 'tabpanel'] },
      ],
    },
  },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  forbid(
    ['gatsby-browser.tsx', 'src/{templates,sections,components,features}/**'],
    [
      'zod',
      'yaml',
      'markdown-it',
      'node:*',
      '**/content/**',
      '**/build/**',
      '**/server/**',
      '**/cli/**',
      '**/settings',
    ],
    'Browser code takes only types from the content and build layers.',
    true,
  ),
  forbid(
    ['src/content/**'],
    [
      'gatsby',
      'react',
      '**/build/**',
      '**/server/**',
      '**/cli/**',
      '**/templates/**',
      '**/components/**',
      '**/features/**',
    ],
    'The content layer knows neither Gatsby nor React.',
  ),
  forbid(
    ['src/{build,server}/**'],
    ['**/cli/**', '**/templates/**'],
    'Commands use the build and the server, never the reverse.',
  ),
  forbid(
    ['src/{seo,editing}/**'],
    ['**/build/**', '**/server/**', '**/cli/**'],
    'The build and the commands use these, never the reverse.',
  ),
  forbid(
    ['src/lib/**'],
    ['**/content/**', '**/build/**', '**/server/**', '**/cli/**', ...browserLayers],
    'Helpers depend on no layer.',
  ),
);
