import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { ONTOLOGY_EXTENSION } from '#src/syntax/inputs';
import { data } from '../support/files.js';
import { sameGraph, triplesOf } from '../support/graphs.js';
import { edgeTexts, load } from '../support/snapshots.js';
import { open } from '../support/workspaces.js';

const SYNTAXES = { 'owl-rdf': 'owl', 'owl-ttl': 'ttl', 'owl-xml': 'owx', 'owl-manchester': 'omn' };

const CLASSLESS = /idranges|fastobo-owl\/(header|typedef_shorthand|version_iri)|DLP_397/;

/** Where horned-owl's own files state different things. */
const EXCEPTIONS = {
  annotation_assertion: ['omn', 'annotates another IRI'],
  gci_and_other_class_relations: ['omn', 'lacks two general axioms'],
  'inverse-properties': ['omn', 'states both directions'],
  swrl_different_individuals: ['omn', 'does not declare owl:differentFrom'],
  swrl_same_individual: ['omn', 'does not declare owl:sameAs'],
  'withimport/import-property': ['omn', 'also declares the imported property'],
  'datatype-oneof': ['owl ttl', 'type their list cells, which the W3C mapping does not'],
  'multi-different-individual': ['owl ttl', "use OWL 1's owl:distinctMembers for owl:members"],
  'manual/family': ['owl ttl', 'type their list cells, and use owl:AllDifferent for a pair'],
  'ambiguous/different-individual-single': ['owl ttl owx', 'hold an axiom that the .ofn lacks'],
};

describe("each of horned-owl's cases gives one graph in all five syntaxes", () => {
  const cases = readdirSync(data('formats/horned-owl/owl-functional'), { recursive: true })
    .filter((name) => name.endsWith('.ofn'))
    .map((name) => name.slice(0, -'.ofn'.length));

  test.each(cases)('%s', async (name) => {
    const reference = await triplesOf(data('formats/horned-owl/owl-functional', `${name}.ofn`));
    const differing = [];
    for (const [folder, extension] of Object.entries(SYNTAXES)) {
      const file = data('formats/horned-owl', folder, `${name}.${extension}`);
      if (existsSync(file) && !sameGraph(await triplesOf(file), reference)) differing.push(extension);
    }
    expect(differing.join(' ')).toBe(EXCEPTIONS[name]?.[0] ?? '');
  });
});

test('a vocabulary gives the same edges in five RDF syntaxes', async () => {
  const edges = async (extension) =>
    edgeTexts((await load(data(`formats/schemaorg-bib/ext-bib.${extension}`))).snapshot);
  const reference = await edges('nt');
  expect(reference.length).toBeGreaterThan(20);
  for (const extension of ['jsonld', 'nq', 'rdf', 'ttl']) expect(await edges(extension)).toEqual(reference);
});

test.each([
  ['odk-ogms/src/ontology/ogms-edit.owl', 'disease', 'ogms-edit.owl', 7],
  ['odk-ogms/src/ontology/ogms-edit.owl', 'BFO:0000040', expect.stringContaining('_import.owl'), 7],
  ['oeo-manchester/oeo.omn', 'wind energy', 'oeo-physical.omn', 9],
])('in %s, "%s" knows its file', async (path, reference, file, fileCount) => {
  const workspace = await open(data('formats', path));
  expect(basename(workspace.verbalise(reference).file)).toEqual(file);
  expect(workspace.status().files).toHaveLength(fileCount);
});

describe('every other ontology in the data loads', () => {
  // The placement sets and horned-owl's cases have tests of their own. The rest here are not ontologies.
  const OTHERS = /^placement|horned-owl|catalog-v001|reference|RefAlign|subsetdef\.output/;
  const files = readdirSync(data(), { recursive: true }).filter(
    (name) => ONTOLOGY_EXTENSION.test(name) && !OTHERS.test(name),
  );

  test.each(files)('%s', async (name) => {
    const opening = open(data(name)).then((workspace) => workspace.status().classes);
    const outcome = await opening.catch((error) => error.message);
    if (CLASSLESS.test(name)) expect(outcome).toContain('holds no classes');
    else expect(outcome).toBeGreaterThan(0);
  });
});
