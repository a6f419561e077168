import { OWL, RDF, RDFS, SKOS, XSD } from '#src/owl/vocabulary';
import { patchRdfXml } from '#src/patch/rdf-xml';
import { patchTurtle } from '#src/patch/turtle';
import { annotate, declare, link } from './support/axioms.js';
import { checkPatch } from './support/diffs.js';
import { PREFIXES } from './support/files.js';

const [A, B, C, D] = [...'ABCD'].map((name) => `http://x/${name}`);
const label = (subject, value) => annotate(subject, `${RDFS}label`, value);
const some = (filler) => ({ type: 'ObjectSomeValuesFrom', property: 'http://x/r', filler });
const and = (...operands) => ({ type: 'ObjectIntersectionOf', operands });
const concept = (individual, parent) => [
  { type: 'ClassAssertion', class: `${SKOS}Concept`, individual },
  { type: 'ObjectPropertyAssertion', property: `${SKOS}broader`, subject: individual, value: parent },
];

const turtle = (body) => [patchTurtle, PREFIXES + body];
const xml = (body) => [
  patchRdfXml,
  `<!DOCTYPE rdf:RDF [<!ENTITY x "http://x/">]>
<rdf:RDF xmlns:rdf="${RDF}" xmlns:rdfs="${RDFS}" xmlns:owl="${OWL}">${body}
</rdf:RDF>`,
];

const check = (change, [patcher, diff], asciiOnly = false) =>
  checkPatch(patcher, change, { base: 'file:///x', asciiOnly, label: () => undefined }, diff);

describe('Turtle', () => {
  test("new classes take their sorted places, in the OWL API's layout", () => {
    check(
      { add: [declare(C), label(C, 'a "c"'), link(C, some(B)), link(C, B), declare(A)] },
      turtle(`
+###  http://x/A
+:A rdf:type owl:Class .
+
###  http://x/B
:B rdf:type owl:Class ;
   rdfs:label "b"^^xsd:string .

[ a owl:Axiom ; owl:annotatedSource :B ] . # why
+
+###  http://x/C
+:C rdf:type owl:Class ;
+   rdfs:subClassOf :B ,
+                   [ rdf:type owl:Restriction ;
+                     owl:onProperty :r ;
+                     owl:someValuesFrom :B
+                   ] ;
+   rdfs:label "a \\"c\\""^^xsd:string .

###  http://x/D
:D rdf:type owl:Class .
`),
    );
  });

  test('a removal mends the punctuation, keeps comments, and takes every statement of the axiom', () => {
    check(
      { add: [label(D, 'd')], remove: [link(D, A), link(D, and(B, some(C)))] },
      turtle(`:D a owl:Class ;
-  rdfs:subClassOf :A , # stays
-    :B ,
-    [ owl:intersectionOf ([ owl:someValuesFrom :C ; owl:onProperty :r ] :B) ] .
+  # stays
+  rdfs:subClassOf :B ;
+  rdfs:label "d" .
-
-<http://x/D> rdfs:subClassOf :A .
-[] a owl:Axiom ; owl:annotatedSource :D ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget :A .
`),
    );
  });

  test('a hand-written thesaurus keeps its habits', () => {
    check(
      { add: concept('http://y/b', 'http://y/a') },
      turtle(`@base <http://y/>.

<a> a skos:Concept;
\tskos:prefLabel "a".
+
+<b> a skos:Concept;
+\tskos:broader <a>.
`),
    );
  });

  test('a prefix that the file declares and shuns stays unused', () => {
    check({ add: [declare(B)] }, turtle('\n<http://x/A> a owl:Class .\n+\n+<http://x/B> a owl:Class .\n'));
  });

  test('refuses an axiom that goes through a labelled blank node', () => {
    const file = turtle(':A rdfs:subClassOf _:r . _:r owl:onProperty :r ; owl:someValuesFrom :B .');
    expect(() => check({ remove: [link(A, some(B))] }, file)).toThrow(/labelled blank node/);
  });
});

describe('RDF/XML', () => {
  test("a new class uses the file's comments, entities, datatypes and encoding", () => {
    const iri = `${B}--b`;
    check(
      { add: [declare(iri), link(iri, some(A)), annotate(iri, `${SKOS}note`, 'é < b')] },
      xml(`

  <!-- http://x/A -->
  <owl:Class rdf:about="&x;A">
    <rdfs:label rdf:datatype="${XSD}string">a</rdfs:label>
  </owl:Class>
+
+  <!-- http://x/B&#45;&#45;b -->
+  <owl:Class rdf:about="&x;B--b">
+    <rdfs:subClassOf>
+      <owl:Restriction>
+        <owl:onProperty rdf:resource="&x;r"/>
+        <owl:someValuesFrom rdf:resource="&x;A"/>
+      </owl:Restriction>
+    </rdfs:subClassOf>
+    <skos:note xmlns:skos="${SKOS}" rdf:datatype="${XSD}string">&#233; &lt; b</skos:note>
+  </owl:Class>`),
      true,
    );
  });

  test('elements gain and lose properties, and an annotation goes with its axiom', () => {
    check(
      { add: [label(A, 'a'), link(D, C)], remove: [link(D, A), link(D, some(B))] },
      xml(`
-  <owl:Class rdf:about="&x;A"/>
+  <owl:Class rdf:about="&x;A">
+    <rdfs:label>a</rdfs:label>
+  </owl:Class>
  <owl:Class rdf:about="&x;D">
-    <rdfs:subClassOf rdf:resource="&x;A"/>
-    <rdfs:subClassOf><owl:Class rdf:about="&x;A"/></rdfs:subClassOf>
+    <rdfs:subClassOf rdf:resource="&x;C"/>
-    <rdfs:subClassOf rdf:parseType="Resource">
-      <owl:someValuesFrom rdf:resource="&x;B"/><owl:onProperty rdf:resource="&x;r"/>
-    </rdfs:subClassOf>
  </owl:Class>
-  <owl:Axiom>
-    <owl:annotatedSource rdf:resource="&x;D"/>
-    <owl:annotatedProperty rdf:resource="${RDFS}subClassOf"/>
-    <owl:annotatedTarget rdf:resource="&x;A"/>
-  </owl:Axiom>`),
    );
  });

  test('a thesaurus of descriptions gets another', () => {
    check(
      { add: concept(B, A) },
      xml(`
<rdf:Description rdf:about="http://x/A">
\t<rdf:type rdf:resource="${SKOS}Concept"/>
</rdf:Description>
+<rdf:Description rdf:about="http://x/B">
+\t<rdf:type rdf:resource="${SKOS}Concept"/>
+\t<skos:broader xmlns:skos="${SKOS}" rdf:resource="http://x/A"/>
+</rdf:Description>`),
    );
  });

  test.each([
    [{ remove: [link(A, B)] }, /describes another class/],
    [{ remove: [link(A, C)] }, /does not state it/],
    [{ add: [label(A, '\x07')] }, /control character/],
  ])('refuses what XML or the file cannot take: %#', (change, message) => {
    const file = xml(
      '<owl:Class rdf:about="&x;A"><rdfs:subClassOf><owl:Class rdf:about="&x;B"/></rdfs:subClassOf></owl:Class>',
    );
    expect(() => check(change, file)).toThrow(message);
  });
});
