/** The command line. Each figure is a whole process. */
import { BIN } from '../../test/support/cli.js';
import { folderWith } from '../../test/support/files.js';
import { childrenQuery } from './exercise.js';
import { wholeProcess } from './measuring.js';

const SYNTAXES = {
  owl: 'RDF/XML',
  ttl: 'Turtle',
  owx: 'OWL/XML',
  ofn: 'functional',
  omn: 'Manchester',
  obo: 'OBO',
  json: 'OBO Graphs',
};

export const modelFlags = ({ model }) => (model ? ['--model', model] : []);

export const ontograft = (args, cacheFolder) =>
  wholeProcess(process.execPath, [BIN, ...args], { env: { ONTOGRAFT_CACHE: cacheFolder } });

export async function* timeLoads({ converted }) {
  for (const [extension, syntax] of Object.entries(SYNTAXES)) {
    const work = `${syntax} to verbalised edges, cold`;
    yield { by: 'CLI', work, ...(await ontograft(['edges', converted(extension), '--format', 'tsv'], folderWith())) };
  }
}

export async function* timeCommands(subject) {
  const { file, terms, termsFile, anyClass, cacheFolder } = subject;
  const model = modelFlags(subject);
  const commands = {
    place: ['place', file, terms[0].label, ...model],
    [`batch of ${terms.length}`]: ['place', file, '--input', termsFile, '--format', 'jsonl', ...model],
    edges: ['edges', file, '--format', 'tsv'],
    verbalise: ['verbalise', file, anyClass],
    'categorise all': ['categorise', file, '--format', 'jsonl', ...model],
    'add, as a diff': ['add', file, '--label', 'class of the benchmark', '--parent', anyClass],
    query: ['query', file, childrenQuery(anyClass)],
  };
  await ontograft(commands.place, cacheFolder);
  for (const [work, args] of Object.entries(commands)) {
    yield { by: 'CLI', work: `${work}, cached`, ...(await ontograft(args, cacheFolder)) };
  }
}
