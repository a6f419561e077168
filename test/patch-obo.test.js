import { patchObo } from '#src/patch/obo';
import { patchFile } from '#src/patch/patch-file';
import { annotate, declare, link } from './support/axioms.js';
import { checkPatch } from './support/diffs.js';

const OBO = 'http://purl.obolibrary.org/obo/';
const LABEL = 'http://www.w3.org/2000/01/rdf-schema#label';
const SYNONYM = 'http://www.geneontology.org/formats/oboInOwl#hasExactSynonym';

const term = (number) => `${OBO}X_${number}`;
const partOf = (filler) => ({ type: 'ObjectSomeValuesFrom', property: `${OBO}BFO_0000050`, filler });
const define = (iri, ...operands) => ({
  type: 'EquivalentClasses',
  classes: [iri, { type: 'ObjectIntersectionOf', operands }],
});

const context = { base: 'file:///x', asciiOnly: false, label: (iri) => (iri === term(1) ? 'one' : undefined) };
const check = (change, diff) => checkPatch(patchObo, change, context, diff, ['\n', '\r\n', '\r']);

test('new stanzas take their sorted places, the standard order of tags and the namespace of their parent', () => {
  const add = [
    declare(term(3)),
    link(term(3), term(2)),
    declare(term(2)),
    link(term(2), partOf(term(1))),
    link(term(2), term(1)),
    define(term(2), partOf(term(4)), term(1)),
    annotate(term(2), SYNONYM, 'a "b"'),
    annotate(term(2), `${OBO}IAO_0000115`, 'Two\nlines \\'),
    annotate(term(2), LABEL, 'two! {a=b}'),
    declare(term(0)),
  ];
  check(
    { add },
    String.raw`ontology: x

+[Term]
+id: X:0
+
[Term]
id: X:1
namespace: things
+
+[Term]
+id: X:2
+name: two\! \{a=b\}
+namespace: things
+def: "Two\nlines \\" []
+synonym: "a \"b\"" EXACT []
+is_a: X:1 ! one
+intersection_of: X:1 ! one
+intersection_of: part_of X:4
+relationship: part_of X:1 ! one
+
+[Term]
+id: X:3
+namespace: things
+is_a: X:2

[Term]
id: X:4

[Typedef]
id: part_of
xref: BFO:0000050
`,
  );
});

test('one stanza loses and gains lines, up to an end with no line break', () => {
  check(
    {
      add: [link(term(5), term(3)), annotate(term(5), SYNONYM, 'B')],
      remove: [link(term(5), term(2)), define(term(5), partOf(term(1)), term(2))],
    },
    `[Term]
id: X:5
synonym: "a" EXACT []
+synonym: "B" EXACT []
synonym: "c" EXACT []
is_a: X:2 {gci_relation="BFO:0000050", gci_filler="X:1"}
-is_a: X:2 {source="PMID:1"} ! two
+is_a: X:3
-intersection_of: X:2
-intersection_of: BFO:0000050 X:1`,
  );
});

test.each([
  [{ add: [link(term(1), partOf(partOf(term(2))))] }, /only to a named class/],
  [{ add: [annotate(term(1), LABEL, 'uno')] }, /already has name/],
  [{ remove: [link(term(1), term(2))] }, /no clause/],
])('refuses what OBO or the file cannot take: %#', (change, message) => {
  expect(() => check(change, '[Term]\nid: X:1\nname: one\n')).toThrow(message);
});

test('a large file is read back by the stanzas that the patch touches', () => {
  const stanzas = Array.from(
    { length: 9 },
    (_, number) => `[Term]\nid: X:${number}\ncomment: ${'c'.repeat(2 ** 17)}\n`,
  );
  const bytes = Buffer.from(['format-version: 1.2\n', ...stanzas].join('\n'));
  const add = [7, 2].map((number) => link(term(number), term(0)));
  const { check } = patchFile({ location: 'x.obo', url: 'file:///x.obo', bytes }, { add, remove: [] }, new Map());
  expect(check.map((excerpt) => String(excerpt).match(/^(id|is_a): .*/gm))).toEqual([
    ['id: X:2', 'id: X:7'],
    ['id: X:2', 'is_a: X:0', 'id: X:7', 'is_a: X:0'],
  ]);
});
