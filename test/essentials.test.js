import { join } from 'node:path';
import { allAxioms } from '#src/owl/axiom-table';
import { deriveFacts } from '#src/store/derive';
import { loadClosure } from '#src/store/load';
import { TripleStore } from '#src/store/triple-store';
import { fileWith, folderWith } from './support/files.js';
import { load } from './support/snapshots.js';

const tripleCount = (store) => [...store.select('SELECT ?s { ?s ?p ?o }')].length;
const comparable = (facts) => ({
  ...facts,
  axioms: allAxioms(facts.axioms)
    .map((axiom) => JSON.stringify(axiom))
    .toSorted(),
  subsumptions: facts.subsumptions.toSorted(),
});

/** The facts must be those of the whole file, from so many fewer triples. */
async function check(name, text, fewer) {
  const file = fileWith(name, text);
  const { store, facts } = await load(file);
  const whole = new TripleStore();
  expect(comparable(facts)).toEqual(comparable(await deriveFacts(whole, await loadClosure(whole, file, {}), {})));
  expect(tripleCount(whole) - tripleCount(store)).toBe(fewer);
}

const inRdfXml = (body) => `<rdf:RDF xmlns="http://x/" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
  xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xmlns:owl="http://www.w3.org/2002/07/owl#">
  <owl:Class rdf:about="http://x/B"/>${body}</rdf:RDF>`;
const classA = (body) => `<owl:Class rdf:about="http://x/A">${body}</owl:Class>`;
const UNDER_B = '<rdfs:subClassOf rdf:resource="http://x/B"/>';
const annotationOf = (property) => `<owl:Axiom><owl:annotatedSource rdf:resource="http://x/A"/>
  <owl:annotatedProperty rdf:resource="${property}"/><owl:annotatedTarget rdf:resource="http://x/B"/>
  <source>s</source></owl:Axiom>`;

test.each([
  ['a cross-reference', classA(`<xref>1</xref><rdfs:label>a &amp; <![CDATA[b]]></rdfs:label>${UNDER_B}`), 1],
  ['the provenance of an annotation', annotationOf('http://x/xref'), 5],
  ['the provenance of a link', classA(UNDER_B) + annotationOf('http://www.w3.org/2000/01/rdf-schema#subClassOf'), 1],
  ['a class inside an idle property', `<Thing><xref>1</xref><about> ${classA(UNDER_B)} </about></Thing>`, 1],
  ['a label as an attribute of one', classA('<about rdf:resource="http://x/B" rdfs:label="b"/>'), 0],
  [
    'a prefix that is declared again',
    classA('<subClassOf xmlns="http://www.w3.org/2000/01/rdf-schema#" rdf:resource="http://x/B"/>'),
    0,
  ],
])('RDF/XML with %s', (_, body, fewer) => check('x.owl', inRdfXml(body), fewer));

test('a bad language tag is refused, even where the text is not needed', () =>
  expect(load(fileWith('x.owl', inRdfXml(classA('<xref xml:lang="en GB!">1</xref>'))))).rejects.toThrow(
    /language tag/,
  ));

test('a filler on a property that only an import declares is read as data', async () => {
  const header = 'Prefix: : <http://x/> Ontology:';
  const folder = folderWith({
    'base.omn': `${header} <http://x/base> DataProperty: :dose Datatype: :Small Datatype: :Even`,
    'x.omn': `${header} <http://x/x> Import: <http://x/base> ObjectProperty: :r
      Class: :A SubClassOf: :r some (:dose some :Small), :dose some (:Small and :Even)`,
  });
  const { facts } = await load(join(folder, 'x.omn'));
  expect(facts.classes.map(({ iri }) => iri)).toEqual(['http://x/A']);
  expect(JSON.stringify(allAxioms(facts.axioms))).not.toContain('urn:');
});

const DECLARED = ['r', 's', 't'].map((name) => `Declaration(ObjectProperty(:${name}))`).join(' ');

test.each([
  ['a role group', 'ObjectIntersectionOf(ObjectSomeValuesFrom(:s :B) ObjectSomeValuesFrom(:t :C))', 13],
  ['a literal that the store rewrites', 'DataHasValue(:d "01"^^xsd:integer)', 2],
  ['an IRI that the store escapes', 'ObjectSomeValuesFrom(:s <http://x/a b>)', 4],
])('a filler with %s', (_, filler, fewer) =>
  check(
    'x.ofn',
    `Prefix(:=<http://x/>) Ontology(${DECLARED} SubClassOf(:A ObjectSomeValuesFrom(:r ${filler})))`,
    fewer,
  ),
);
