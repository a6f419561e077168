import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { and, folderWith, PREFIXES, some } from './support/files.js';
import { open, openMirror } from './support/workspaces.js';

const BASE = `:Dog rdfs:subClassOf :Animal . :Cat rdfs:subClassOf :Animal . :Puppy rdfs:subClassOf :Dog .
  :Plant owl:disjointWith :Animal . :eats a owl:ObjectProperty .\n`;

async function prepare(turtle, change, files = {}) {
  const folder = folderWith({ 'pets.ttl': PREFIXES + turtle, ...files });
  execFileSync('git', ['init', '--quiet', folder]);
  execFileSync('git', ['-C', folder, 'config', 'user.name', 'Second Editor']);
  const workspace = await open(join(folder, 'pets.ttl'));
  return workspace.prepareChange(change);
}

const pet = (fields) => ({ classes: [{ label: 'pet', parents: ['Animal'], ...fields }] });
const readable = (axioms) => axioms.map((axiom) => axiom.readable);
const annotated = (target) =>
  `[] a owl:Axiom ; owl:annotatedSource :Dog ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget ${target} ; :source "x" .`;

test('a new class has its names, links and restrictions, and redundant links go', async () => {
  const { add, remove } = await prepare(
    BASE,
    pet({ definition: 'Tame.', synonyms: ['companion'], children: ['dog'], restrictions: ['eats some plant'] }),
  );
  expect(readable(add)).toEqual([
    'Class: pet <http://x/Pet>',
    'pet label "pet"',
    'pet definition "Tame."',
    'pet synonym "companion"',
    'pet SubClassOf animal',
    'pet SubClassOf eats some plant',
    'dog SubClassOf pet',
  ]);
  expect(readable(remove)).toEqual(['dog SubClassOf animal']);
});

test('an existing class gains the links that it lacks, under the same guards', async () => {
  const turtle = `${BASE} :Pet rdfs:subClassOf :Animal .`;
  const link = (fields) => prepare(turtle, { links: [{ class: 'dog', ...fields }] });
  const { add, remove } = await link({ parents: ['pet', 'animal'], children: ['puppy'] });
  expect([readable(add), readable(remove)]).toEqual([['dog SubClassOf pet'], ['dog SubClassOf animal']]);
  await expect(link({ parents: ['animal'] })).rejects.toThrow('already');
  await expect(link({ parents: ['puppy'] })).rejects.toThrow('cycle');
  await expect(link({ parents: ['plant'] })).rejects.toThrow('disjoint');
});

test('IRIs that differ only in case name different classes', async () => {
  const classes = [
    { label: 'CAT scan', iri: 'http://x/CAT', parents: ['Plant'] },
    { label: 'kitten', parents: ['http://x/Cat'] },
    { label: 'head scan', parents: ['http://x/CAT'] },
  ];
  const { add } = await prepare(BASE, { classes });
  expect(readable(add).slice(-2)).toEqual(['kitten SubClassOf cat', "'head scan' SubClassOf 'CAT scan'"]);
});

describe('redundant links', () => {
  const moved = pet({ children: ['Dog'] });

  test('go further down too, but not those that were redundant before', async () => {
    const turtle = ':Dog rdfs:subClassOf :Canid . :Puppy rdfs:subClassOf :Dog, :Canid, :Animal .';
    expect(readable((await prepare(turtle, moved)).remove)).toEqual(['puppy SubClassOf animal']);
  });

  test('are pointed out among the parents that were asked for', async () => {
    const { kept } = await prepare(BASE, pet({ parents: ['Dog', 'Animal'] }));
    expect(kept).toMatchObject([{ readable: 'pet SubClassOf animal', reason: 'you asked for it' }]);
  });

  test('leave the rest of their axiom', async () => {
    const { add, remove } = await prepare(`:Dog rdfs:subClassOf ${and(':Animal', some(':eats', ':Meat'))} .`, moved);
    expect(readable(remove)).toEqual(['dog SubClassOf animal and (eats some meat)']);
    expect(readable(add)).toContain('dog SubClassOf eats some meat');
  });

  test.each([
    ['it has annotations', BASE + annotated(':Animal'), 'dog SubClassOf pet'],
    [
      'it is part of an equivalence',
      `:Dog owl:equivalentClass ${and(':Animal', some(':eats', ':Meat'))} .`,
      'dog EquivalentTo pet and (eats some meat)',
    ],
  ])('stay if %s, unless the user says otherwise', async (reason, turtle, lastAdded) => {
    expect(await prepare(turtle, moved)).toMatchObject({ remove: [], kept: [{ reason }] });
    const { add, remove, kept } = await prepare(turtle, { ...moved, removeProtected: true });
    expect([remove.length, kept.length, add.at(-1).readable]).toEqual([1, 0, lastAdded]);
  });
});

describe('guards', () => {
  const imported = {
    'wild.ttl': `${PREFIXES}:wild a owl:Ontology . :Wolf rdfs:label "wolf" ; rdfs:subClassOf :Animal .`,
  };
  const turtle = `${BASE} :o owl:imports :wild . :Hound a owl:Class ; owl:deprecated true ; obo:IAO_0100001 :Dog .
    :Fish rdfs:subClassOf [ owl:complementOf :Dog ] . :Cat owl:disjointWith ${some(':eats', ':Plant')} .`;

  test.each([
    [
      pet({ parents: ['Puppy'], children: ['Animal'] }),
      /cycle:\n {2}pet SubClassOf puppy \(new\)\n {2}puppy SubClassOf dog\n {2}dog SubClassOf animal\n {2}animal SubClassOf pet \(new\)/,
    ],
    [
      {
        classes: [
          { label: 'a', parents: ['b'] },
          { label: 'b', parents: ['a'] },
        ],
      },
      /cycle/,
    ],
    [pet({ parents: ['Hound'] }), /obsolete. It is replaced by “dog”/],
    [pet({ parents: ['Unicorn'] }), /"Unicorn" is not a class/],
    [pet({ parents: [] }), /needs a named parent/],
    [pet({ parents: ['Dog', 'Plant'] }), /disjoint classes:\n {2}plant DisjointWith animal\n[^]*dog SubClassOf animal/],
    [pet({ parents: ['Plant'], children: ['Puppy'] }), /“puppy” would be under disjoint classes/],
    [pet({ parents: ['Fish', 'Puppy'] }), /fish SubClassOf not dog/],
    [pet({ parents: ['Cat'], restrictions: ['eats some Plant'] }), /cat DisjointWith eats some plant/],
    [pet({ label: ' WOLF' }), /“wolf” is in use, by <http:\/\/x\/Wolf>/],
    [pet({ iri: 'http://x/eats' }), /in use/],
    [pet({ children: ['wolf'] }), /imported file .*wild\.ttl/],
    [pet({ restrictions: ['chases some Cat'] }), /not an object property/],
    [{ synonyms: [{ class: 'wolf', synonym: 'lupus' }] }, /imported file/],
    [{ synonyms: [{ class: 'Dog', synonym: 'cat' }] }, /in use/],
  ])('refuse %j', async (change, message) => {
    await expect(prepare(turtle, change, imported)).rejects.toMatchObject({
      code: 'change-refused',
      message: expect.stringMatching(message),
    });
  });

  test('refuse a parent in an editor that has no classes yet', async () => {
    const mirror = openMirror('empty');
    await mirror.editor.open(['Ontology(<http://x/o>)']);
    await expect(mirror.prepareChange(pet())).rejects.toThrow('"Animal" is not a class');
  });

  test.each([
    pet({ label: 'a\0b' }),
    pet({ iri: 'http://x/a> . <b' }),
    pet({
      restrictions: ['ObjectSomeValuesFrom(<http://x/eats> <http://x/Cat>)) SubClassOf(owl:Thing <http://x/Cat>'],
    }),
    {},
  ])('%j is a bad request', async (change) => {
    await expect(prepare(BASE, change)).rejects.toMatchObject({ code: 'bad-request' });
  });
});

describe('IDs', () => {
  const minted = async (turtle, parent, change, files) => {
    const classes = ['sea lion', "Steller's cow"].map((label) => ({ label, parents: [parent] }));
    return (await prepare(turtle, { classes, ...change }, files)).created.map(({ id }) => id.replace(/.*\//, ''));
  };
  const numbered = `obo:PET_0000002 rdfs:subClassOf obo:PET_0000001 ; oboInOwl:hasAlternativeId "PET:0000101" .
    obo:PET_0000102 a owl:Class ; owl:deprecated true .`;
  const range = (owner, facets) =>
    `Datatype: range:1\n  Annotations: obo:IAO_0000597 "${owner}"\n  EquivalentTo: xsd:integer[${facets}]\n`;
  const ranges = {
    'pets-idranges.owl': `## Ranges\nPrefix: obo: <http://purl.obolibrary.org/obo/>\nPrefix: range: <http://x/range/>\nOntology: <http://x/ranges>
      Annotations: obo:IAO_0000599 "http://purl.obolibrary.org/obo/PET_", obo:IAO_0000596 7
      ${range('First Editor', '>= 1, <= 3')}${range('Second Editor', '> 100, < 200')}`,
  };

  test("come from the range of git's user, past obsolete and alternative IDs", async () => {
    expect(await minted(numbered, 'PET:0000001', {}, ranges)).toEqual(['PET_0000103', 'PET_0000104']);
  });

  test('are refused for an unknown editor, or a full range', async () => {
    await expect(minted(numbered, 'PET:0000001', { editor: 'nobody' }, ranges)).rejects.toThrow(
      'one of: First Editor, Second Editor',
    );
    await expect(minted(numbered, 'PET:0000001', { editor: 'first editor' }, ranges)).rejects.toThrow(
      'Every ID of your range',
    );
  });

  test.each([
    [numbered, 'PET:0000001', ['PET_0000103', 'PET_0000104']],
    [
      'obo:pet.owl a owl:Ontology . obo:PET_01 rdfs:subClassOf obo:ZOO_07, obo:ZOO_08 .',
      'ZOO:07',
      ['PET_02', 'PET_03'],
    ],
    [':topic_0007 rdfs:subClassOf :topic_0001 . :data_0003 a owl:Class .', 'data_0003', ['data_0004', 'data_0005']],
    [BASE, 'Animal', ['SeaLion', 'StellersCow']],
    [':sea_lion rdfs:subClassOf :wild_animal ; rdfs:label "otary" .', 'wild animal', ['sea_lion_2', 'stellers_cow']],
  ])("otherwise follow the ontology's pattern: %s", async (turtle, parent, expected) => {
    expect(await minted(turtle, parent)).toEqual(expected);
  });
});

describe('house style', () => {
  const written = async (turtle, fields) =>
    (await prepare(turtle, pet(fields))).add.map(({ functional }) => functional.replace(/<[^>]*[#/](\w+)>/g, '$1'));

  test("is the file's properties and language", async () => {
    const turtle = ':Animal a owl:Class ; rdfs:label "Animal"@en-gb ; :synonym "beast" ; :definition "Alive."@en .';
    expect((await written(turtle, { definition: 'Tame.', synonyms: ['friend'] })).slice(1, 4)).toEqual([
      'AnnotationAssertion(label Pet "pet"@en-gb)',
      'AnnotationAssertion(definition Pet "Tame."@en)',
      'AnnotationAssertion(synonym Pet "friend")',
    ]);
  });

  test('is SKOS in a thesaurus', async () => {
    const turtle = `:Animal a skos:Concept ; skos:prefLabel "Animal"@en ; skos:inScheme :zoo ; skos:narrower :Dog .
      :Dog a skos:Concept ; skos:inScheme :zoo ; skos:broader :Animal .`;
    expect(await written(turtle)).toEqual([
      'ClassAssertion(Concept Pet)',
      'ObjectPropertyAssertion(inScheme Pet zoo)',
      'AnnotationAssertion(prefLabel Pet "pet"@en)',
      'ObjectPropertyAssertion(broader Pet Animal)',
      'ObjectPropertyAssertion(narrower Animal Pet)',
    ]);
  });
});
