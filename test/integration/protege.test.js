import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../support/cli.js';
import { EXAMPLE, fileWith, folderWith } from '../support/files.js';
import { installProtege, Protege } from '../support/protege.js';
import { eventually } from '../support/waiting.js';

const TOKEN = 'a-secret';
const SERVER_FLAGS = ['--model', 'none', '--token', TOKEN];

let home, server, protege;
beforeAll(async () => {
  home = installProtege();
  server = await serve(SERVER_FLAGS);
}, 600_000);
afterAll(() => server?.stop());

async function call(operation, parameters = {}) {
  const response = await fetch(`${server.url}/api/${operation}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}` },
    body: JSON.stringify(parameters),
  });
  return response.json();
}

const mirror = async () => (await call('ontology/list')).find(({ source }) => source === 'mirror');
const mirrored = async (name) => call('verbalise', { ontology: (await mirror()).ontology, class: name });
const callsTo = (method) => server.log.split(`"method":"${method}"`).length - 1;
const undo = () => protege.do('choose', 'Edit', 'Undo');

async function suggest(label, definition = '') {
  await protege.click('New term');
  await protege.shows('Suggestions', 'Type a term');
  await protege.do('type', 'Term', label);
  await protege.do('type', 'Definition', definition);
  await protege.shows('Status', 'Ready.');
  return protege.shows('Suggestions', 'Parents');
}

/** The axioms that a click adds and removes. One undo must take them all back. */
async function effectOf(button) {
  const before = await protege.do('axioms');
  await protege.click(button);
  await protege.shows('Change', 'Undo takes it back');
  const after = await protege.do('axioms');
  await undo();
  await eventually(async () => expect(await protege.do('axioms')).toEqual(before));
  return {
    added: after.filter((axiom) => !before.includes(axiom)),
    removed: before.filter((axiom) => !after.includes(axiom)),
  };
}

function inProtege(ontology, properties) {
  beforeAll(async () => {
    protege = new Protege(home, ontology(), { 'ontograft.address': server.url, ...properties });
    await protege.openTab();
  });
  afterAll(() => protege.close());
  afterEach(() => expect(protege.log.match(/^ERROR.*|^WARN org\.ontograft.*|at org\.ontograft.*/gm)).toBeNull());
}

describe('on the example', () => {
  inProtege(() => fileWith('instruments.ttl', readFileSync(EXAMPLE)));
  const INSTRUMENTS = 'https://w3id.org/ontograft/example/instruments';
  const iri = async (label) => `<${(await call('verbalise', { class: label })).id}>`;

  test('it asks for the token, and takes it from the preferences', async () => {
    await protege.shows('Status', 'token is missing or wrong');
    await protege.do('choose', 'File', 'Preferences...');
    await eventually(async () => {
      await protege.do('tab', 'Ontograft');
      await protege.do('type', 'Token', TOKEN);
    });
    await protege.click('OK');
    await protege.shows('Status', 'Ready.');
  });

  test('the mirror has the edges that the file has', async () => {
    const edges = async (ontology) => (await call('edges', { ontology })).map((edge) => JSON.stringify(edge)).sort();
    expect(await edges((await mirror()).ontology)).toEqual(await edges('instruments'));
  });

  test('a term is accepted between a parent and its children, with a restriction, as one undo step', async () => {
    await suggest('double-reed instrument', 'A reed instrument that is sounded by a double reed.');
    await protege.click('reed instrument');
    await eventually(async () => expect(`<${await protege.do('selection')}>`).toBe(await iri('reed instrument')));

    await protege.click('Show less likely children');
    for (const tick of [
      'parent reed instrument',
      'child oboe',
      'restriction something that has part some double reed',
    ]) {
      await protege.click(tick);
    }
    const [created] = (await protege.shows('Change', "some 'double reed'")).match(/<.*>/);
    const { added, removed } = await effectOf('Accept');

    expect(created).toBe('<https://w3id.org/ontograft/example/instruments#double-reed_instrument>');
    expect(added).toEqual([
      `AnnotationAssertion(<http://www.w3.org/2004/02/skos/core#definition> ${created} "A reed instrument that is sounded by a double reed."@en)`,
      `AnnotationAssertion(rdfs:label ${created} "double-reed instrument"@en)`,
      `Declaration(Class(${created}))`,
      `SubClassOf(${await iri('oboe')} ${created})`,
      `SubClassOf(${created} ${await iri('reed instrument')})`,
      `SubClassOf(${created} ObjectSomeValuesFrom(<https://w3id.org/ontograft/example/INS_0001001> ${await iri('double reed')}))`,
    ]);
    expect(removed).toEqual([`SubClassOf(${await iri('oboe')} ${await iri('reed instrument')})`]);
    await eventually(async () => expect((await mirror()).classes).toBe((await call('status')).classes));
    expect(callsTo('ontology/open')).toBe(1);
  });

  test('a duplicate comes first, is refused as a class, and can become a synonym', async () => {
    expect(await suggest('violin')).toMatch(/^It may exist already/);
    await protege.click('parent bowed string instrument');
    await protege.shows('Change', '“violin”');
    await expect(protege.do('click', 'Accept')).rejects.toThrow('disabled');

    await suggest('violins');
    expect(await effectOf('Add as synonym of violin')).toEqual({
      added: [
        `AnnotationAssertion(<http://www.w3.org/2004/02/skos/core#altLabel> ${await iri('violin')} "violins"@en)`,
      ],
      removed: [],
    });
  });

  test('an edit reaches the server, and its class can be placed again', async () => {
    const root = await iri('musical instrument');
    await protege.do(
      'assert',
      INSTRUMENTS,
      `Declaration(Class(<http://x/Bass>)) SubClassOf(<http://x/Bass> ${root})
       AnnotationAssertion(rdfs:label <http://x/Bass> "bass trombone"@en)`,
    );
    await protege.do('select', 'http://x/Bass');
    await protege.do('choose', 'Tools', 'Suggest a place');
    await protege.shows('Term', 'bass trombone');
    await protege.click('parent trombone');
    expect(await effectOf('Accept')).toEqual({
      added: [`SubClassOf(<http://x/Bass> ${await iri('trombone')})`],
      removed: [`SubClassOf(<http://x/Bass> ${root})`],
    });
  });

  test('it says how to start a server that has gone, and sends the next one the unsaved edits', async () => {
    await server.stop();
    await protege.shows('Status', 'npx ontograft serve');
    await protege.do(
      'assert',
      INSTRUMENTS,
      'AnnotationAssertion(rdfs:label <http://x/Kazoo> "kazoo"@en) Declaration(Class(<http://x/Kazoo>))',
    );
    await protege.do('type', 'Term', 'electric kazoo');

    server = await serve([...SERVER_FLAGS, '--port', new URL(server.url).port]);
    await protege.shows('Suggestions', 'kazoo');
    expect((await mirrored('bass trombone')).id).toBe('http://x/Bass');
  });
});

describe('with imports and ID ranges', () => {
  const MARKUP = '<html><b>dog</b> "hound" \\ 🐕';
  const declare = (name, label) =>
    `Declaration(Class(<http://x/${name}>)) AnnotationAssertion(rdfs:label <http://x/${name}> "${label.replace(/["\\]/g, '\\$&')}"@en)`;
  const files = {
    'pets.ofn': `Ontology(<http://x/pets> Import(<http://x/zoo>)
      ${declare('Dog', MARKUP)}
      SubClassOf(Annotation(rdfs:comment "told") <http://x/Dog> <http://x/Animal>))`,
    'zoo.ofn': `Ontology(<http://x/zoo> ${declare('Animal', 'animal')} ${declare('Wolf', 'wolf')}
      SubClassOf(<http://x/Wolf> <http://x/Animal>))`,
    'catalog-v001.xml': `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog"><uri name="http://x/zoo" uri="zoo.ofn"/></catalog>`,
    'pets-idranges.owl': `Prefix(iao:=<http://purl.obolibrary.org/obo/IAO_>)
      Ontology(<http://x/pets-idranges.owl>
        Annotation(iao:0000598 "PET") Annotation(iao:0000599 "http://x/PET_") Annotation(iao:0000596 "4"^^xsd:integer)
        Declaration(Datatype(<http://x/range>))
        AnnotationAssertion(iao:0000597 <http://x/range> "tester")
        DatatypeDefinition(<http://x/range>
          DatatypeRestriction(xsd:integer xsd:minInclusive "500"^^xsd:integer xsd:maxInclusive "599"^^xsd:integer)))`,
  };
  inProtege(() => join(folderWith(files), 'pets.ofn'), { 'ontograft.token': TOKEN, 'user.name': 'tester' });

  test("the class gets an ID from the curator's range, and one label", async () => {
    await suggest('grey wolf');
    await protege.click('parent wolf');
    await protege.shows('Change', '<http://x/PET_0500>');
    const { added } = await effectOf('Accept');
    expect(added.filter((axiom) => axiom.includes('rdfs:label'))).toHaveLength(1);
    expect(added).toContain('SubClassOf(<http://x/PET_0500> <http://x/Wolf>)');
  });

  test('awkward text arrives whole, and markup is not rendered', async () => {
    expect((await mirrored('http://x/Dog')).label).toBe(MARKUP);
    expect(await suggest('hound dog')).toContain(MARKUP);
  });

  test('an edit to an import, with axioms of many kinds, needs no reopening', async () => {
    const openings = callsTo('ontology/open');
    const axioms = `${declare('Fox', 'fox')} SubClassOf(Annotation(rdfs:comment "two\nlines") :Fox :Animal)
      Declaration(ObjectProperty(:eats)) Declaration(DataProperty(:age))
      SubObjectPropertyOf(ObjectPropertyChain(:eats ObjectInverseOf(:eats)) :eats)
      SubClassOf(:Fox ObjectMinCardinality(2 :eats))
      SubClassOf(:Fox DataSomeValuesFrom(:age DatatypeRestriction(xsd:integer xsd:maxExclusive "20"^^xsd:integer)))
      HasKey(:Fox (:eats) (:age)) ClassAssertion(:Fox _:someone) DisjointClasses(:Fox :Wolf :Dog)
      DLSafeRule(Body(ClassAtom(:Fox Variable(:x))) Head(ClassAtom(:Animal Variable(:x))))`;
    await protege.do('assert', 'http://x/zoo', axioms.replace(/(?<=[ (]):(\w+)/g, '<http://x/$1>'));
    await eventually(async () => expect((await mirrored('fox')).file).toBe('http://x/zoo'));
    expect(callsTo('ontology/open')).toBe(openings);
  });

  test('a switch to another ontology replaces the mirror', async () => {
    expect((await mirror()).files).toEqual(['http://x/pets', 'http://x/zoo']);
    await protege.do('activate', 'http://x/zoo');
    await eventually(async () => expect((await mirror()).files).toEqual(['http://x/zoo']));
  });
});
