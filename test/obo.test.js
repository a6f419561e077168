import fc from 'fast-check';
import { toFunctional } from '#src/owl/functional';
import { localName } from '#src/owl/iri';
import { OBO } from '#src/owl/vocabulary';
import { Fault } from '#src/syntax/fault';
import { Identifiers } from '#src/syntax/obo/identifiers';
import { readObo } from '#src/syntax/obo/read';
import { readOboGraphs } from '#src/syntax/obographs/read';

function read(text, reader = readObo) {
  const warnings = [];
  const warn = (message, offset) => warnings.push([message, lineAt(text, offset)]);
  const document = reader(text, { base: 'file:///ontologies/x.obo', warn });
  const statements = [...document.statements];
  return { ...document, statements, warnings, axioms: statements.map(({ axiom }) => toFunctional(axiom, localName)) };
}

const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;
const told = (axioms) => axioms.filter((axiom) => !/^(Declaration\(|AnnotationAssertion\(id )/.test(axiom));
const term = (clauses) => `[Term]\nid: A\n${clauses}\n`;

function check(text, axioms) {
  expect(told(read(text).axioms)).toEqual(axioms);
  expect(told(read(text.replaceAll('\n', '\r\n')).axioms)).toEqual(axioms);
}

function faultOf(text, reader) {
  try {
    read(text, reader);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return [error.message, lineAt(text, error.offset)];
  }
}

test.each(
  [
    ['name: a\\Wb\\! \\{c\\} ! comment', 'label A "a b! {c}"'],
    ['name: one \\\ntwo', 'label A "one two"'],
    ['name: a ! not continued \\\n! comment', 'label A "a"'],
    ['name: 2-{[x]oxy} {acid}', 'label A "2-{[x]oxy} {acid}"'],
    ['comment: c {source="s, }", n=1}', 'Annotation(n "1") Annotation(source "s, }") comment A "c"'],
    ['def: "say \\"a\\"!\\n" [X:1\\,2]', 'Annotation(hasDbXref "X:1,2") IAO_0000115 A "say \\"a\\"!\n"'],
    ['def: "d" [X:1 "x, ]"]', 'Annotation(Annotation(label "x, ]") hasDbXref "X:1") IAO_0000115 A "d"'],
    ['synonym: "s" BROAD short []', 'Annotation(hasSynonymType short) hasBroadSynonym A "s"'],
    ['synonym: "s"', 'hasRelatedSynonym A "s"'],
    ['exact_synonym: "s" []', 'hasExactSynonym A "s"'],
    ['xref: X:1 "x"', 'Annotation(label "x") hasDbXref A "X:1"'],
    ['xref_analog: X:1', 'hasDbXref A "X:1"'],
    ['subset: slim', 'inSubset A slim'],
    ['is_obsolete: true', 'deprecated A "true"^^boolean'],
    ['replaced_by: X:1', 'IAO_0100001 A X_1'],
    ['property_value: p "1" xsd:integer', 'p A "1"^^integer'],
    ['property_value: p "s" xsd:string', 'p A "s"'],
    ['property_value: p X:1', 'p A X_1'],
    ['relationship: m B\n[Typedef]\nid: m\nis_metadata_tag: true', 'm A B', 'is_metadata_tag m "true"^^boolean'],
    ['unheard_of: u', 'unheard_of A "u"'],
    [
      'alt_id: X:1',
      'hasAlternativeId A "X:1"',
      'deprecated X_1 "true"^^boolean',
      'IAO_0100001 X_1 A',
      'IAO_0000231 X_1 IAO_0000227',
    ],
    ['alt_id: B\n[Term]\nid: B', 'hasAlternativeId A "B"'],
  ].map(([clause, ...assertions]) => [clause, assertions]),
)('the annotation %j', (clause, assertions) => {
  check(
    term(clause),
    assertions.map((assertion) => `AnnotationAssertion(${assertion})`),
  );
});

test.each([
  ['is_a: B {source="s"} ! b', 'SubClassOf(Annotation(source "s") A B)'],
  ['is_a: B {gci_relation="r", gci_filler="C"}', 'SubClassOf(ObjectIntersectionOf(A ObjectSomeValuesFrom(r C)) B)'],
  ['relationship: r B', 'SubClassOf(A ObjectSomeValuesFrom(r B))'],
  ['relationship: r B {all_only="true"}', 'SubClassOf(A ObjectAllValuesFrom(r B))'],
  ['relationship: r B {cardinality="2"}', 'SubClassOf(A ObjectExactCardinality(2 r B))'],
  ['relationship: r B {cardinality="0"}', 'SubClassOf(A ObjectAllValuesFrom(r ObjectComplementOf(B)))'],
  [
    'relationship: r B {minCardinality=1, maxCardinality=3}',
    'SubClassOf(A ObjectIntersectionOf(ObjectMaxCardinality(3 r B) ObjectMinCardinality(1 r B)))',
  ],
  [
    'intersection_of: B {s="1"}\nintersection_of: r C {s="1"}',
    'EquivalentClasses(Annotation(s "1") A ObjectIntersectionOf(B ObjectSomeValuesFrom(r C)))',
  ],
  ['union_of: B\nunion_of: C', 'EquivalentClasses(A ObjectUnionOf(B C))'],
  ['equivalent_to: B', 'EquivalentClasses(A B)'],
  ['disjoint_from: B', 'DisjointClasses(A B)'],
])('the term clause %j', (clause, axiom) => check(term(clause), [axiom]));

test.each([
  ['is_a: s', 'SubObjectPropertyOf(r s)'],
  ['domain: A', 'ObjectPropertyDomain(r A)'],
  ['range: A', 'ObjectPropertyRange(r A)'],
  ['inverse_of: s', 'InverseObjectProperties(r s)'],
  ['is_transitive: true', 'TransitiveObjectProperty(r)'],
  ['is_symmetric: false', 'AnnotationAssertion(is_symmetric r "false"^^boolean)'],
  ['transitive_over: s', 'SubObjectPropertyOf(ObjectPropertyChain(r s) r)'],
  ['holds_over_chain: s t', 'SubObjectPropertyOf(ObjectPropertyChain(s t) r)'],
])('the typedef clause %j', (clause, axiom) => check(`[Typedef]\nid: r\n${clause}\n`, [axiom]));

test('an instance', () => {
  check('[Instance]\nid: i\ninstance_of: A\nrelationship: r j\n', [
    'ClassAssertion(A i)',
    'ObjectPropertyAssertion(r i j)',
  ]);
});

test('a later typedef gives a relation its IRI, and every entity is declared once', () => {
  const { axioms } = read(`${term('relationship: part_of B\nis_a: B')}[Typedef]\nid: part_of\nxref: Z:1\nxref: BFO:50`);
  expect(axioms).toContain('SubClassOf(A ObjectSomeValuesFrom(BFO_50 B))');
  expect(axioms.filter((axiom) => /^Declaration\((Class|Object)/.test(axiom))).toEqual([
    'Declaration(Class(A))',
    'Declaration(Class(B))',
    'Declaration(ObjectProperty(BFO_50))',
  ]);
});

const HEADER = `ontology: x
data-version: 2
remark: r
import: other.obo
import: ro
idspace: ex http://ex.org/ "examples"
default-namespace: n
subsetdef: slim "Slim"
synonymtypedef: short "Short" EXACT
owl-axioms: Prefix(:=<http://ex.org/>)\\nOntology(\\nDisjointClasses(:B :C)\\n)
`;

test('the header', () => {
  const document = read(`${HEADER}[Term]\nid: ex:B\n`);
  expect(document).toMatchObject({
    iri: `${OBO}x.owl`,
    versionIri: `${OBO}x/2/x.owl`,
    imports: ['file:///ontologies/other.obo', `${OBO}ro.owl`],
    prefixes: { ex: 'http://ex.org/' },
    annotations: [{ value: { value: 'r' } }, { value: { value: 'n' } }],
  });
  expect(told(document.axioms)).toEqual([
    'SubAnnotationPropertyOf(slim SubsetProperty)',
    'AnnotationAssertion(comment slim "Slim")',
    'SubAnnotationPropertyOf(short SynonymTypeProperty)',
    'AnnotationAssertion(label short "Short")',
    'AnnotationAssertion(hasScope short hasExactSynonym)',
    'DisjointClasses(B C)',
    'AnnotationAssertion(hasOBONamespace B "n")',
  ]);
});

test.each([
  ['GO:1', `${OBO}GO_1`],
  ['NCBI_Gene:1', `${OBO}NCBI_Gene_1`],
  ['A:b_c', `${OBO}A_#b_c`],
  ['A:b/c', `${OBO}A_b%2Fc`],
  ['local', `${OBO}x#local`],
  ['part_of', `${OBO}BFO_50`],
  ['ex:1', 'http://ex.org/1'],
  ['owl:Thing', 'http://www.w3.org/2002/07/owl#Thing'],
  ['https://elsewhere.org/a', 'https://elsewhere.org/a'],
])('the ID %s maps to an IRI and back', (id, iri) => {
  const identifiers = new Identifiers('x', { ex: 'http://ex.org/' });
  identifiers.addShorthand('part_of', ['BFO:50']);
  expect([identifiers.iriOf(id), identifiers.idOf(iri)]).toEqual([iri, id]);
});

test("a statement's span is its clause's line", () => {
  const text = '[Term]\r\nid: A\r\nis_a: B ! b\r\nname: a\r\n';
  const { start, end } = read(text).statements.find(({ axiom }) => axiom.type === 'SubClassOf');
  expect(text.slice(start, end)).toBe('is_a: B ! b');
});

test('an undeclared parent and an xref with a space load, with warnings', () => {
  const { axioms, warnings } = read(term('is_a: B\nxref: X:a b'));
  expect(told(axioms)).toEqual(['SubClassOf(A B)', 'AnnotationAssertion(hasDbXref A "X:a b")']);
  expect(warnings).toEqual([
    [expect.stringContaining('B, which has no stanza'), 3],
    [expect.stringContaining('has a space'), 4],
  ]);
});

test.each([
  ['[Term]\nid: A\ndef: "cut o', 'closing quotation mark', 3],
  [term('def: "d" [X:1, X'), 'closing "]"', 3],
  [term('is_a: B {source="s"'), 'closing "}"', 3],
  [term('[Ter'), 'stanza heading', 3],
  [term('[Term]\nname: b'), 'has no id', 3],
  [term('id: B'), 'second id', 3],
  [term('name a'), 'no colon', 3],
  [term('is_a: ! b'), 'Expected an ID', 3],
  [term('is_a: B C'), 'Expected no more than', 3],
  [term('relationship: r'), 'an ID after the relation', 3],
  [term('is_obsolete: yes'), 'true or false', 3],
  [term('relationship: r B {cardinality="x"}'), 'whole number', 3],
  ['ontology: x\nowl-axioms: Ontology(SubClassOf(', 'In owl-axioms', 2],
])('%j is refused', (text, cause, line) => {
  expect(faultOf(text)).toEqual([expect.stringContaining(cause), line]);
});

test('a damaged file gives axioms or a fault, and nothing else', () => {
  const text = HEADER + term('def: "d" [X:1 "x"] {a="b"}\nsynonym: "s" EXACT t []\nrelationship: r B {cardinality=1}');
  const damage = fc.string({ unit: fc.constantFrom(...'\\"{}[]!,=: \n\r%a'), maxLength: 4 });
  const property = fc.property(fc.nat(text.length), fc.nat(9), damage, (position, length, inserted) => {
    faultOf(text.slice(0, position) + inserted + text.slice(position + length));
  });
  fc.assert(property, { numRuns: 3000, seed: 1 });
});

// In quadratic time, these would not end.
test.each([' ', ' {', ' {a', '\\\\', '\\\n', ' "'])('a long run of %j is read as a short one is', (piece) => {
  const outcomes = (count) => ['name', 'xref'].map((tag) => faultOf(term(`${tag}: a${piece.repeat(count)}b`))?.message);
  expect(outcomes(200_000)).toEqual(outcomes(10));
});

describe('OBO Graphs', () => {
  const toldIn = (...graphs) => told(read(JSON.stringify({ graphs }), readOboGraphs).axioms);
  const edge = (sub, pred, obj) => ({ sub, pred, obj });

  test('every graph loads, and the kinds of nodes decide what edges mean', () => {
    const edges = [edge('A', 'is_a', 'B'), edge('A', 'r', 'B'), edge('i', 'type', 'A'), edge('i', 'r', 'j')];
    expect(toldIn({ edges }, { nodes: [{ id: 'i', type: 'INDIVIDUAL', lbl: 'one' }] })).toEqual([
      'SubClassOf(A B)',
      'SubClassOf(A ObjectSomeValuesFrom(r B))',
      'ClassAssertion(A i)',
      'ObjectPropertyAssertion(r i j)',
      'AnnotationAssertion(label i "one")',
    ]);
  });

  test('is_a between properties of no stated kind makes no class', () => {
    const nodes = ['r', 's'].map((id) => ({ id, type: 'PROPERTY' }));
    expect(toldIn({ nodes, edges: [edge('r', 'is_a', 's')] })).toEqual(['SubObjectPropertyOf(r s)']);
  });

  test('axioms about properties', () => {
    const graph = {
      edges: [edge('r', 'subPropertyOf', 's')],
      domainRangeAxioms: [{ predicateId: 'r', domainClassIds: ['A'], allValuesFromEdges: [edge('A', 'r', 'B')] }],
      propertyChainAxioms: [{ predicateId: 'r', chainPredicateIds: ['s', 't'] }],
    };
    expect(toldIn(graph)).toEqual([
      'SubObjectPropertyOf(r s)',
      'ObjectPropertyDomain(r A)',
      'SubClassOf(A ObjectAllValuesFrom(r B))',
      'SubObjectPropertyOf(ObjectPropertyChain(s t) r)',
    ]);
  });

  test('a definition that has lost a conjunct is left out', () => {
    expect(
      toldIn({ logicalDefinitionAxioms: [{ definedClassId: 'A', genusIds: ['B'], restrictions: [null] }] }),
    ).toEqual([]);
  });

  test.each([
    ['{"graphs": [', 'not valid JSON'],
    ['{}', 'At graphs:'],
    ['{"graphs": [{"edges": [{"sub": "A", "pred": "is_a"}]}]}', 'At graphs[0].edges[0].obj:'],
  ])('%s is refused', (text, cause) => {
    expect(faultOf(text, readOboGraphs)[0]).toContain(cause);
  });
});
