import { toFunctional } from '#src/owl/functional';
import { patchFunctional } from '#src/patch/functional';
import { patchManchester } from '#src/patch/manchester';
import { patchOwlXml } from '#src/patch/owl-xml';
import { readFunctional } from '#src/syntax/functional';
import { readManchester } from '#src/syntax/manchester/read';
import { readOwlXml } from '#src/syntax/owl-xml';
import { checkPatch } from './support/diffs.js';

const NS = 'http://example.org/o#';
const context = { base: 'file:///o', warn() {}, asciiOnly: true, label: (iri) => ({ [`${NS}B`]: 'b' })[iri] };
const functional = { patch: patchFunctional, read: readFunctional };
const manchester = { patch: patchManchester, read: readManchester };
const owlXml = { patch: patchOwlXml, read: readOwlXml };

const axiomsIn = (read, text) => [...read(text, context).statements].map(({ axiom }) => axiom);
const parsed = (axioms = '') => axiomsIn(readFunctional, `Prefix(:=<${NS}>) Ontology(${axioms})`);

function check({ patch, read }, { add, remove }, diff) {
  const change = { add: parsed(add), remove: parsed(remove) };
  for (const after of checkPatch(patch, change, context, diff)) {
    const stated = axiomsIn(read, after).map((axiom) => toFunctional(axiom));
    expect(stated).toEqual(expect.arrayContaining(change.add.map((axiom) => toFunctional(axiom))));
  }
}

const LEAF = 'SubClassOf(:B :A) AnnotationAssertion(rdfs:label :B "b") Declaration(Class(:B))';

describe('functional syntax', () => {
  test('new classes go among the declarations and the blocks, and an emptied block goes', () =>
    check(
      functional,
      { add: `${LEAF} SubClassOf(:A :Z) SubClassOf(:D :B)`, remove: 'SubClassOf(:D :A) SubClassOf(:C :A)' },
      `Prefix(:=<${NS}>)
Ontology(
Declaration(Class(:A))
+Declaration(Class(:B))
Declaration(Class(:C))
+
+# Class: :A (:A)
+
+SubClassOf(:A :Z)
+
+# Class: :B (b)
+
+AnnotationAssertion(rdfs:label :B "b"^^xsd:string)
+SubClassOf(:B :A)
-
-# Class: :C (:C)
-
-SubClassOf(:C :A)

# Class: :D (d)

AnnotationAssertion(rdfs:label :D "d"^^xsd:string)
-SubClassOf(Annotation(rdfs:comment "why") :D :A)
+SubClassOf(:D :B)
SubClassOf(:D ObjectSomeValuesFrom(:r :A))

)`,
    ));

  test('a hand-written file keeps its indentation, its full IRIs and its last line', () =>
    check(
      functional,
      { add: String.raw`Declaration(Class(:B)) AnnotationAssertion(:note :B "\") \\")` },
      String.raw`Prefix(:=<${NS}>)
Ontology(
  SubClassOf(<${NS}Z> <${NS}A>) # a remark
+  Declaration(Class(<${NS}B>))
+  AnnotationAssertion(<${NS}note> <${NS}B> "\") \\")
  Declaration(Class(<${NS}A>)))`,
    ));

  test('an empty ontology', () =>
    check(functional, { add: 'SubClassOf(:B :A)' }, `Prefix(:=<${NS}>)\nOntology(\n+SubClassOf(:B :A)\n) # (end)`));
});

describe('OWL/XML', () => {
  const ontology = (body) =>
    `<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://example.org/o">\n${body}\n</Ontology>`;

  test('axioms are sorted by type and subject, and text is escaped', () =>
    check(
      owlXml,
      { add: 'AnnotationAssertion(:note :B "<é> &") Declaration(Class(:B))', remove: 'SubClassOf(:C :A)' },
      ontology(`  <Declaration><Class IRI="#A"/></Declaration> <!-- first -->
+  <Declaration>
+    <Class IRI="#B"/>
+  </Declaration>
  <Declaration><Class IRI="#C"/></Declaration>
-  <SubClassOf><Class IRI="#C"/><Class IRI="#A"/></SubClassOf>
+  <AnnotationAssertion>
+    <AnnotationProperty IRI="#note"/>
+    <IRI>#B</IRI>
+    <Literal datatypeIRI="http://www.w3.org/2001/XMLSchema#string">&lt;&#233;&gt; &amp;</Literal>
+  </AnnotationAssertion>
  <AnnotationAssertion><AnnotationProperty IRI="#note"/><IRI>#C</IRI>
    <Literal datatypeIRI="http://www.w3.org/2001/XMLSchema#string">c</Literal></AnnotationAssertion>`),
    ));

  test('a character that XML lacks is refused', () =>
    expect(() => check(owlXml, { add: 'AnnotationAssertion(:note :B "\x01")' }, ontology(''))).toThrow('U+0001'));
});

describe('Manchester syntax', () => {
  const header = `Prefix: : <${NS}>\nPrefix: rdfs: <http://www.w3.org/2000/01/rdf-schema#>\nOntology:\n`;

  test('frames and sections follow the OWL API, and a new property gets a frame', () =>
    check(
      manchester,
      { add: `${LEAF} SubClassOf(:C :B) SubClassOf(:A ObjectSomeValuesFrom(:r :C))`, remove: 'SubClassOf(:C :A)' },
      `${header}
+ObjectProperty: r
+
+····
Class: A

+    SubClassOf:·
+        r some C
+····
····
+Class: B
+
+    Annotations:·
+        rdfs:label "b"
+····
+    SubClassOf:·
+        A
+····
+····
Class: C

    SubClassOf:·
-        A,
+        B,
        Z
····
····`,
    ));

  test('an equivalence leaves every frame, and commas and comments are mended', () =>
    check(
      manchester,
      { remove: 'EquivalentClasses(:A :B) SubClassOf(:A :X) SubClassOf(:A :Z)' },
      `${header}
Class: :A
-  EquivalentTo: :B
-  SubClassOf: :X, # one, two
-    :Y, :Z
+  SubClassOf: # one, two
+    :Y
Class: :B
-  EquivalentTo: Annotations: rdfs:comment "why" :A
-EquivalentClasses: :B, :A
`,
    ));

  test('a SKOS concept is an individual', () =>
    check(
      manchester,
      { add: 'ClassAssertion(:Concept :b) ObjectPropertyAssertion(:broader :b :a)' },
      `${header}
ObjectProperty: :broader

Individual: :a
  Types: :Concept
+
+Individual: :b
+  Types: :Concept
+  Facts: :broader  :a
`,
    ));
});

test.each([
  [functional, 'Ontology()'],
  [manchester, 'Ontology:'],
  [owlXml, '<Ontology></Ontology>'],
])('an axiom that is not stated cannot be removed (%#)', (syntax, text) =>
  expect(() => check(syntax, { remove: 'SubClassOf(:B :A)' }, text)).toThrow('does not state'),
);
