import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder imports only from those before it, which also rules out cycles between modules. */
const BACKEND_LAYERS = [
  'platform',
  'model',
  'audit',
  'files',
  'notifications',
  'deadlines',
  'work',
  'settings',
  'master-records',
  'users',
  'rbac',
  'auth',
  'reports',
  'administration',
  'convocatorias',
  'official',
  'proyectos',
  'endorsements',
  'subsanaciones',
  'merits',
  'evaluations',
  'filings',
  'resoluciones',
  'committee',
  'ejecucion',
  'conversations',
  'network',
  'heads',
  'procedure',
  'public',
  'account',
  'manual',
  'gara',
  'anonymisation',
  'webhooks',
  'backup',
  'metrics',
  'demo',
  'cli',
];

/** The same holds for the frontend's features: what every step uses, the steps, and what reads them. */
const FRONTEND_FEATURES = [
  'auth',
  'accessibility',
  'maintenance',
  'verification',
  'demo',
  'notices',
  'manual',
  'account',
  'conversations',
  'users',
  'master-records',
  'gara',
  'settings',
  'convocatorias',
  'project-types',
  'rubrics',
  'official',
  'proyectos',
  'endorsements',
  'subsanaciones',
  'merits',
  'evaluations',
  'committee',
  'resoluciones',
  'ejecucion',
  'network',
  'heads',
  'files',
  'rbac',
  'reports',
  'dashboard',
];
const FRONTEND_LAYERS = [
  'api',
  'lib',
  'components',
  'forms',
  ...FRONTEND_FEATURES.map((feature) => `features/${feature}`),
  'app',
];

for (const feature of readdirSync(new URL('frontend/src/features', import.meta.url))) {
  if (!feature.startsWith('.') && !FRONTEND_FEATURES.includes(feature))
    throw new Error(`Give features/${feature} its place in FRONTEND_FEATURES.`);
}

/** Matches a text that starts like a page's address, such as «/proyectos», but not «/api/user». */
const PAGE_PATH = String.raw`/^\x2f(?!api\x2f|favicon)[a-z]/`;

const TESTS = ['**/*.{spec,test}.{ts,tsx}', 'backend/test/**', 'frontend/{e2e,test}/**'];

const NO_FORWARD_REF = {
  name: '@nestjs/common',
  importNames: ['forwardRef'],
  message: 'Reorder the modules, or react through an event.',
};

const NO_CLIMBING = {
  regex: '^\\.\\./',
  message: 'Import from another folder by its full name, as in #model/entities.',
};

function layerRules(root, layers) {
  return layers.map((layer, index) => {
    const later = {
      regex: `^#(${layers.slice(index + 1).join('|') || '$^'})/`,
      message: `${layer} may import only from the folders before it.`,
    };
    return {
      files: [`${root}/${layer}/**/*.{ts,tsx}`],
      // Released migrations are never edited, so they keep their relative imports.
      ignores: [...TESTS, '**/migrations/*'],
      rules: {
        'no-restricted-imports': [
          'error',
          { paths: [NO_FORWARD_REF], patterns: [NO_CLIMBING, later] },
        ],
      },
    };
  });
}

export default defineConfig(
  { ignores: ['**/dist', 'data', '**/test-results', 'frontend/src/api/generated'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{backend,frontend}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['frontend/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['frontend/src/**/*.{ts,tsx}'],
    ignores: ['frontend/src/api/**', ...TESTS],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest'].map((name) => ({
          name,
          message: 'Use the generated client.',
        })),
      ],
    },
  },
  {
    files: ['frontend/src/**/*.{ts,tsx}'],
    ignores: ['frontend/src/api/**', 'frontend/src/lib/paths.ts', ...TESTS],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `Literal[value=${PAGE_PATH}]`,
          `TemplateLiteral:not([quasis.0.value.raw=/^.api/]) > [value.raw=${PAGE_PATH}]`,
          ":matches(JSXAttribute, CallExpression[callee.name='navigate']) > Literal[value='/']",
        ].map((selector) => ({ selector, message: 'Take the address from lib/paths.ts.' })),
      ],
    },
  },
  layerRules('backend/src', BACKEND_LAYERS),
  layerRules('frontend/src', FRONTEND_LAYERS),
);
