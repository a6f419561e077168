/** The peers, each beside Ontograft doing the same work. Those in Python are in `bench/peers`. */
import { execFileSync } from 'node:child_process';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Workspace } from 'ontograft';
import { DEFAULT_MODEL, Encoder } from '#src/models/encoder';
import { encodeCached } from '#src/models/vector-cache';
import { VectorIndex } from '#src/models/vector-index';
import { classTexts } from '#src/placement/search/semantics';
import { Cache } from '#src/runtime/cache';
import { Random } from '#src/runtime/random';
import { loadSnapshot, withServices } from '#src/workspace/one-off';
import { fileWith, folderWith } from '../../test/support/files.js';
import { robot, robotArguments } from '../../test/support/robot.js';
import { ontograft } from './commands.js';
import { percentiles, timed, wholeProcess } from './measuring.js';

const PEERS = join(import.meta.dirname, '../peers');
/** A larger file is timed once. */
const REPEATED_BYTES = 50e6;
const INDEXED_TEXTS = 10_000;
const SEARCHES = 200;
/** The cross-encoder is slow, so it is timed on a few terms. */
const SELECTIONS = 30;
const EDGES_PER_SELECTION = 50;

/** DeepOnto's verbaliser needs a spaCy model that is on conda-forge, but not on PyPI. */
function python(kept) {
  const folder = join(kept, 'python');
  const [interpreter, receipt] = ['bin/python', 'installed'].map((path) => join(folder, path));
  if (existsSync(receipt)) return interpreter;
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });
  run(
    'micromamba',
    'create',
    '-qy',
    '-p',
    folder,
    '-c',
    'conda-forge',
    'python=3.11',
    'pip',
    'spacy-model-en_core_web_sm',
  );
  run(interpreter, '-m', 'pip', 'install', '--quiet', '-r', join(PEERS, 'requirements.txt'));
  writeFileSync(receipt, '');
  return interpreter;
}

const EDGES = 'file to verbalised edges';

/** Runs alternate, and each figure is a median. */
export async function* timeRobot({ file, catalog }) {
  const columns = ['--header', 'ID|LABEL|SubClass Of|Equivalent Class', '--export', join(folderWith(), 'edges.tsv')];
  const [cold, cached, theirs] = [[], [], []];
  while (cold.length < (statSync(file).size < REPEATED_BYTES ? 3 : 1)) {
    const cache = folderWith();
    for (const runs of [cold, cached]) runs.push(await ontograft(['edges', file, '--format', 'tsv'], cache));
    theirs.push(
      await wholeProcess('java', robotArguments('export', '--catalog', catalog, '--input', file, ...columns)),
    );
  }
  const median = (runs) => runs.toSorted((first, second) => first.milliseconds - second.milliseconds)[runs.length >> 1];
  yield { by: 'CLI', work: `${EDGES}, cold`, ...median(cold) };
  yield { by: 'CLI', work: `${EDGES}, cached`, ...median(cached) };
  yield { by: 'ROBOT', work: EDGES, ...median(theirs) };
}

export async function* timeDeepOnto({ file, catalog, lacksImports, kept }) {
  // DeepOnto takes no catalog, and fails at an import that it cannot download.
  const alone = lacksImports ? join(folderWith(), basename(file)) : file;
  if (lacksImports)
    robot('remove', '--catalog', catalog, '--input', file, '--select', 'imports', '--trim', 'false', '--output', alone);
  yield { by: 'DeepOnto', work: EDGES, ...(await wholeProcess(python(kept), [join(PEERS, 'edges.py'), alone])) };
}

export async function* timeVectors({ file, terms, cacheFolder, kept }) {
  const options = { cacheFolder, onWarning() {} };
  const { classes } = await withServices(options, (services) => loadSnapshot(file, options, services));
  const texts = new Random(1).shuffled(new Set(classTexts(classes))).slice(0, INDEXED_TEXTS);
  const encoder = await Encoder.load(DEFAULT_MODEL);
  const index = async () => VectorIndex.build(await encodeCached(encoder, new Cache({ folder: folderWith() }), texts));
  const indexing = `index ${texts.length} texts`;
  yield { by: 'library', work: indexing, milliseconds: await timed(index).finally(() => encoder.close()) };

  const workspace = await Workspace.open(file, options);
  await workspace.prepare();
  const times = [];
  for (const term of terms.slice(0, SEARCHES)) times.push(await timed(() => workspace.place(term)));
  yield { by: 'library', work: 'one full placement', ...percentiles(times) };
  const selections = [];
  for (const term of terms.slice(0, SELECTIONS)) {
    const { edges } = await workspace.place({ ...term, top: EDGES_PER_SELECTION });
    selections.push(edges.map(({ parent, child }) => [textOf(term), `${parent.label} > ${child?.label ?? 'none'}`]));
  }
  workspace.close();

  const task = { texts, classes: classes.length, queries: terms.slice(0, SEARCHES).map(textOf), selections };
  const args = [join(PEERS, 'vectors.py'), fileWith('task.json', JSON.stringify(task))];
  const { output, megabytes } = await wholeProcess(python(kept), args, { keepOutput: true });
  const theirs = JSON.parse(output);
  yield { by: 'sentence-transformers', work: indexing, milliseconds: theirs.index, megabytes };
  yield { by: 'sentence-transformers, FAISS', work: 'one search', ...percentiles(theirs.searches) };
  yield {
    by: 'cross-encoder',
    work: `one selection among ${EDGES_PER_SELECTION} edges`,
    ...percentiles(theirs.selections),
  };
}

const textOf = ({ label, definition }) => (definition ? `${label}: ${definition}` : label);
