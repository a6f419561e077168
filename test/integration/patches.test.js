import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { data, EXAMPLE, folderWith } from '../support/files.js';
import { catalogOfAbsent, robot } from '../support/robot.js';
import { open } from '../support/workspaces.js';

/** An OBO stanza states its ID and its namespace by being there. */
const IMPLIED = /oboInOwl#(id|hasOBONamespace)>/;

/** Applies a change, and checks that ROBOT sees just its axioms. */
async function check(file, change) {
  const before = join(dirname(file), `before-${basename(file)}`);
  copyFileSync(file, before);
  const workspace = await open(file);
  const { add, remove, diff, created } = await workspace.apply(change);

  const { warnings } = workspace.status();
  const catalog = warnings.some((warning) => warning.startsWith('The import')) && catalogOfAbsent(warnings);
  const catalogs = catalog ? ['--left-catalog', catalog, '--right-catalog', catalog] : [];
  const report = robot('diff', '--left', before, '--right', file, ...catalogs).split('\n');
  const plain = (axiom) =>
    axiom.replace(/\^\^xsd:string|rdfs:|\\/g, '').replace(/<http:\/\/www.w3.org\/2000\/01\/rdf-schema#(\w+)>/g, '$1');
  const seen = (sign) =>
    report
      .filter((line) => line.startsWith(sign) && !IMPLIED.test(line))
      .map((line) => plain(line.slice(2)))
      .sort();
  const intended = (axioms) => axioms.map(({ functional }) => plain(functional)).sort();
  expect(seen('+ ')).toEqual(intended(add));
  expect(seen('- ')).toEqual(intended(remove));
  return { diff, created };
}

test.each(['ofn', 'obo', 'omn', 'ttl', 'owl', 'owx'])(
  'ROBOT finds exactly the intended axioms in a patched .%s file',
  async (extension) => {
    const file = join(folderWith(), `ontology.${extension}`);
    const source = extension === 'obo' ? data('placement/test/envo/ontology.obo.gz') : EXAMPLE;
    const change =
      extension === 'obo'
        ? {
            label: 'a "wet" place! {sic}',
            parents: ['water body'],
            children: ['watercourse'],
            restrictions: ['part of some biome'],
            to: 'desert',
          }
        : {
            label: 'double-reed "horn" <&>',
            parents: ['reed instrument'],
            children: ['oboe', 'bassoon'],
            restrictions: ['has part some double reed'],
            to: 'harp',
          };
    if (extension === 'obo') writeFileSync(file, gunzipSync(readFileSync(source)));
    // The OWL API cannot read the disjoint unions that it writes in Manchester syntax.
    else robot('remove', '--input', source, '--axioms', 'DisjointUnion', 'convert', '--output', file);
    const { to, ...added } = change;
    await check(file, {
      classes: [
        { ...added, definition: 'Défini.', synonyms: ['other name'] },
        { label: 'lower', parents: [added.label] },
      ],
      synonyms: [{ class: to, synonym: 'new name' }],
    });
  },
  120_000,
);

test.each([
  ['placement/test/cl', 'ontology.owl.gz', 'neuron', /CL_000\d{4}$/],
  ['placement/test/envo', 'ontology.obo.gz', 'desert', /ENVO_\d{8}$/],
  ['formats/odk-ogms/src/ontology', 'ogms-edit.owl', 'disease', /OGMS_\d{7}$/],
])(
  'adding a leaf to %s adds lines and changes none',
  async (path, name, parent, pattern) => {
    const folder = folderWith();
    cpSync(data(path), folder, { recursive: true });
    const file = join(folder, `edit-${name.replace(/\.gz$/, '')}`);
    const stored = readFileSync(join(folder, name));
    writeFileSync(file, name.endsWith('.gz') ? gunzipSync(stored) : stored);

    const classes = [{ label: 'a new leaf', definition: 'Made for a test.', parents: [parent] }];
    const { diff, created } = await check(file, { classes, editor: 'editor2' });
    expect(created[0].id).toMatch(pattern);
    expect(diff.split('\n').filter((line) => /^-(?!--)/.test(line))).toEqual([]);
  },
  120_000,
);
