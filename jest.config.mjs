// Packages that ship only as ES modules, which Jest has to compile.
const esmOnly = [
  'hast.*',
  'unist-util-.*',
  'refractor',
  'property-information',
  '.*-separated-tokens',
  'html-void-elements',
  'stringify-entities',
  'parse-entities',
  'character-.*',
  'decode-named-character-reference',
  'is-(alpha.*|.*decimal)',
  'ccount',
  'zwitch',
  'feed',
  'intl-messageformat',
  '@formatjs/.*',
  'satteri',
  'httpxy',
  'temporal-.*',
];

const shared = {
  transform: {
    // This file declares `const __dirname`, which clashes with Jest's own unless it becomes `var`.
    'satteri/index\\.js$': ['@swc/jest', { jsc: { target: 'es5' } }],
    '\\.m?[jt]sx?$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join('|')})/)(?!.*/node_modules/)`],
  // Under jsdom too, a test reads its content with the packages that the build uses.
  testEnvironmentOptions: { customExportConditions: ['node', 'node-addons'] },
  setupFiles: ['<rootDir>/__tests__/support/text-coding.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache', '<rootDir>/.starter', '<rootDir>/public'],
};

export default {
  testTimeout: 120_000,
  maxWorkers: 2,
  globalSetup: '<rootDir>/__tests__/support/temporary.mjs',
  projects: [
    {
      ...shared,
      displayName: 'node',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/__tests__/site/'],
    },
    {
      ...shared,
      displayName: 'dom',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/__tests__/**/*.test.tsx'],
      setupFilesAfterEnv: ['@testing-library/jest-dom'],
      moduleNameMapper: {
        '\\.(css|woff2)$': '<rootDir>/__tests__/support/css-module.js',
        '^gatsby$': '<rootDir>/__tests__/support/gatsby.ts',
      },
    },
    { ...shared, displayName: 'site', testMatch: ['<rootDir>/__tests__/site/**/*.test.ts'] },
  ],
};
