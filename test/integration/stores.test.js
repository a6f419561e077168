import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Connection } from '#src/endpoint/connection';
import { and, data, fileWith, or, some, turtleFile } from '../support/files.js';
import { startFuseki, startVirtuoso } from '../support/stores.js';
import { open } from '../support/workspaces.js';

const MAX_ROWS = 1000;
const LABEL = '<http://www.w3.org/2000/01/rdf-schema#label>';
const SMALL = `
  :partOf a owl:ObjectProperty ; rdfs:label "part of" .
  :X_1 a owl:Class ; rdfs:label "organ" .
  :X_2 a owl:Class ; rdfs:label "body" .
  :X_3 a owl:Class ; rdfs:label "heart" ; rdfs:subClassOf :X_1, ${some(':partOf', ':X_2')} .
  :X_4 a owl:Class ; rdfs:label "Ménière’s \\"organ\\" 器官" ; owl:equivalentClass ${and(':X_1', some(':partOf', or(':X_2', ':X_3')))} .
  :X_5 a owl:Class ; rdfs:label "humour" ; rdfs:subClassOf :X_1 ; owl:deprecated true .
  :X_6 a owl:Class ; rdfs:label "lung" ; rdfs:subClassOf :X_1 .
  [] a owl:Axiom ; owl:annotatedSource :X_6 ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget :X_1 ; rdfs:comment "checked" .
  ${some(':partOf', ':X_3')} rdfs:subClassOf :X_1 .
  [] a owl:AllDisjointClasses ; owl:members (:X_2 :X_3 :X_6) .
  :X_7 a owl:NamedIndividual, :X_3 ; rdfs:label "my heart" .`;
const AT_LEAST_TWO = '[ a owl:Restriction ; owl:onProperty :partOf ; owl:minCardinality "2"^^xsd:nonNegativeInteger ]';
const DEFINED = `
  :partOf a owl:ObjectProperty .
  :organ a owl:Class .
  :body a owl:Class .
  :heart a owl:Class ; owl:equivalentClass ${and(some(':partOf', ':body'), ':organ', AT_LEAST_TWO)} .`;
const THESAURUS = `
  :organ a skos:Concept ; skos:inScheme :anatomy ; skos:prefLabel "organ"@en-GB ; skos:narrower :heart .
  :heart a skos:Concept ; skos:inScheme :anatomy ; skos:prefLabel "heart"@en-GB ; skos:broader :organ .`;
const MIDDLE = { label: 'hollow organ', parents: ['organ'], children: ['heart'] };
const MUSCULAR = {
  label: 'muscular organ é 器',
  parents: ['organ'],
  restrictions: ['part of some body'],
  children: ['heart'],
};

const edgesOf = (workspace) =>
  [...workspace.edges()]
    .map(({ parent, child, hops }) => [parent.id, parent.label, child?.id, child?.label, hops].join(' | '))
    .sort();

describe.each([
  ['Virtuoso', () => startVirtuoso(MAX_ROWS)],
  ['Fuseki', startFuseki],
])('%s', (_, start) => {
  let store;
  let graphs = 0;
  beforeAll(async () => {
    store = await start();
  }, 300_000);
  afterAll(() => store?.stop());

  /** Loads a file into a new graph. */
  async function stored(file = turtleFile(SMALL)) {
    const graph = `http://x/graph${graphs++}`;
    await store.load(file, graph);
    const connection = new Connection(store.url, store.options, new AbortController().signal);
    return {
      connect: () => open(store.url, { ...store.options, graph }),
      write: (verb, triples) => connection.update(`${verb} DATA { GRAPH <${graph}> { ${triples} } }`),
      async size() {
        const text = await connection.query(`SELECT (COUNT(*) AS ?size) { GRAPH <${graph}> { ?s ?p ?o } }`);
        return Number(JSON.parse(text).results.bindings[0].size.value);
      },
    };
  }

  test.each([
    ['every kind of axiom', () => turtleFile(SMALL)],
    ['pizza', () => data('formats', 'pizza', 'pizza.owl')],
    ['doid', () => fileWith('doid.owl', gunzipSync(readFileSync(data('placement/test/doid/ontology.owl.gz'))))],
  ])(
    "the edges equal the embedded store's: %s",
    async (_, fileOf) => {
      const file = fileOf();
      const outside = await (await stored(file)).connect();
      const embedded = await open(file);
      expect(edgesOf(outside)).toEqual(edgesOf(embedded));
      expect(outside.status().axiomsWithoutEdge).toBe(embedded.status().axiomsWithoutEdge);
      expect((await outside.refresh()).cause).toBe('none');
    },
    150_000,
  );

  test.each([
    ['a restriction and a moved child', SMALL, { classes: [MUSCULAR] }],
    ['a rewritten equivalence', DEFINED, { classes: [MIDDLE], removeProtected: true }],
    ['a thesaurus', THESAURUS, { classes: [MIDDLE] }],
  ])('a change goes back to the store, and is undone there: %s', async (_, turtle, change) => {
    const { connect, size } = await stored(turtleFile(turtle));
    const workspace = await connect();
    const before = { edges: edgesOf(workspace), size: await size() };
    expect((await workspace.apply(change)).diff).toMatch(/DELETE[^]*INSERT/);
    expect(edgesOf(await connect())).toEqual(edgesOf(workspace));
    expect((await workspace.refresh()).cause).toBe('none');

    await workspace.undo();
    expect({ edges: edgesOf(await connect()), size: await size() }).toEqual(before);
  });

  test('an annotated link is kept unless asked, and its removal cannot be undone', async () => {
    const { connect } = await stored();
    const workspace = await connect();
    const classes = [{ label: 'paired organ', parents: ['organ'], children: ['lung'] }];
    expect((await workspace.prepareChange({ classes })).remove).toEqual([]);
    expect((await workspace.apply({ classes, removeProtected: true })).remove).toHaveLength(1);
    expect((await workspace.refresh()).cause).toBe('none');
    await expect(workspace.undo()).rejects.toMatchObject({ code: 'change-refused' });
  });

  test("a refresh picks up another's change of a label, and nothing is saved until then", async () => {
    const { connect, write } = await stored();
    const workspace = await connect();
    await write('DELETE', `<http://x/X_6> ${LABEL} "lung"`);
    await write('INSERT', `<http://x/X_6> ${LABEL} "gill"`);
    await expect(workspace.apply({ classes: [MUSCULAR] })).rejects.toMatchObject({ code: 'stale-change' });
    expect((await workspace.refresh()).cause).toBe('reload');
    expect(workspace.find('gill')).toHaveLength(1);
  });

  test('of servers that save at once, one succeeds, and the others do after a refresh', async () => {
    const { connect } = await stored();
    const servers = [await connect(), await connect(), await connect()];
    const add = (position) => servers[position].apply({ classes: [{ label: `new ${position}`, parents: ['organ'] }] });
    const outcomes = await Promise.allSettled([0, 1, 2].map(add));
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['stale-change', 'stale-change', undefined]);
    for (const [position, { reason }] of outcomes.entries()) {
      if (!reason) continue;
      await servers[position].refresh();
      await add(position);
    }
    const latest = await connect();
    const ids = [0, 1, 2].map((position) => latest.find(`new ${position}`)[0].id);
    expect(ids.sort()).toEqual(['http://x/X_10', 'http://x/X_8', 'http://x/X_9']);
  });
});
