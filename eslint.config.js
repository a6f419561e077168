import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer may import only from those before it. ARCHITECTURE.md says what each is for. */
const LAYERS = [
  'runtime',
  'owl',
  'protocol',
  'syntax',
  'patch',
  'store',
  'endpoint',
  'verbalise',
  'hierarchy',
  'change',
  'export',
  'models',
  'placement',
  'toplevel',
  'evaluate',
  'fitting',
  'training',
  'workspace',
  'server',
  'cli',
];

/** Libraries that only one layer may know. */
const OWNERS = {
  oxigraph: 'store',
  sparqljs: 'owl',
  'onnxruntime-*': 'models',
  express: 'server',
  ws: 'server',
  commander: 'cli',
};

/** What follows the store works on the snapshot. Only the workspace joins the two. */
function forbiddenLayers(layer) {
  const position = LAYERS.indexOf(layer);
  const usesSnapshot = position > LAYERS.indexOf('endpoint') && layer !== 'workspace';
  return [...LAYERS.slice(position + 1), ...(usesSnapshot ? ['store', 'endpoint'] : [])];
}

function layerRules(layer) {
  const libraries = Object.keys(OWNERS).filter((library) => OWNERS[library] !== layer);
  const patterns = [
    ...forbiddenLayers(layer).map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `${layer}/ must not know ${other}/.`,
    })),
    { group: libraries, message: 'That library belongs to another layer.' },
  ];
  const argv = { object: 'process', property: 'argv', message: 'Only cli/ reads the command line.' };
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-properties': layer === 'cli' ? 'off' : ['error', argv],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'bench/work'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['test/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  LAYERS.map(layerRules),
  {
    files: ['plugin-bridge/web/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '/src/', allowTypeImports: true, message: 'The workbench is a client: call the server.' },
          ],
        },
      ],
    },
  },
);
