/** The ontologies, each with terms to place in it. */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Workspace } from 'ontograft';
import { Random } from '#src/runtime/random';
import { jsonLines } from '../../test/support/cli.js';
import { data, EXAMPLE, fileWith, folderWith } from '../../test/support/files.js';
import { catalogOfAbsent, robot } from '../../test/support/robot.js';
import { snomedShaped } from './snomed-shaped.js';

export const BATCH_TERMS = 1_000;

const published = (set, extension) => () => ({
  extension,
  text: gunzipSync(readFileSync(data('placement', set, `ontology.${extension}.gz`))),
  terms: jsonLines(readFileSync(data('placement', set, 'cases.jsonl'), 'utf8')).map(({ label, definition }) => ({
    label,
    definition: definition || undefined,
  })),
});
const generated = (classes) => () => ({ extension: 'ofn', ...snomedShaped(classes, BATCH_TERMS) });

function example() {
  const kinds = ['bass', 'electric', 'piccolo', 'baroque', 'toy', 'glass', 'folk', 'marching', 'keyed', 'double'];
  const heads = ['trombone', 'cello', 'flute', 'drum', 'guitar', 'organ', 'bagpipe', 'zither', 'horn', 'bell'];
  const terms = kinds.flatMap((kind) => heads.map((head) => ({ label: `${kind} ${head}` })));
  return { extension: 'ttl', text: readFileSync(EXAMPLE), terms };
}

export const SUBJECTS = {
  example,
  doid: published('test/doid', 'owl'),
  go: published('fit/go', 'obo'),
  '65k': generated(65_000),
  '350k': generated(350_000),
};

/** The file is a copy, since the benchmark edits it. */
export async function prepareSubject(name, kept) {
  const { extension, text, terms } = SUBJECTS[name]();
  const file = fileWith(`${name}.${extension}`, text);
  const cacheFolder = folderWith();
  const workspace = await Workspace.open(file, { cacheFolder: folderWith(), onWarning() {} });
  const [anyClass] = (await workspace.place({ ...terms[0], method: 'index' })).parents;
  const catalog = catalogOfAbsent(workspace.status().warnings);
  const lacksImports = readFileSync(catalog, 'utf8').includes('<uri ');
  workspace.close();

  function converted(syntax) {
    if (syntax === extension) return file;
    const [path, partial] = ['', 'partial-'].map((prefix) => join(kept, `${prefix}${name}.${syntax}`));
    if (existsSync(path)) return path;
    robot('convert', '--catalog', catalog, '--input', file, '--check', 'false', '--output', partial);
    renameSync(partial, path);
    return path;
  }

  // Where there are too few terms they are numbered, so that no request is a repeat.
  const order = new Random(2).shuffled(terms);
  const batch = Array.from({ length: BATCH_TERMS }, (_, row) => {
    const [term, round] = [order[row % order.length], Math.floor(row / order.length)];
    return round === 0 ? term : { ...term, label: `${term.label} ${round + 1}` };
  });
  const termsFile = join(folderWith(), 'terms.jsonl');
  writeFileSync(termsFile, batch.map((term) => `${JSON.stringify(term)}\n`).join(''));
  return { file, catalog, lacksImports, converted, terms: batch, termsFile, anyClass: anyClass.id, cacheFolder, kept };
}
