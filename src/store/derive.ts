import { NO_AXIOMS, packed, withAxioms } from '../owl/axiom-table.js';
import { sidesOf } from '../owl/axioms.js';
import { classesIn, type Iri } from '../owl/expressions.js';
import type { Facts, NamedClass } from '../owl/facts.js';
import { isBuiltInDatatype, NOTHING, OBO_IN_OWL, OWL, SKOS, THING } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import { type AxiomTriple, readClassAxioms } from './class-axioms.js';
import { ExpressionReader } from './expression-reader.js';
import { readHouseStyle } from './house-style.js';
import type { Closure } from './load.js';
import type { NameOptions } from './name-properties.js';
import { NameReader } from './names.js';
import { askAll } from './questions.js';
import type { Store } from './store.js';
import { readSubsumptions } from './subsumptions.js';
import type { Rows } from './tables.js';
import { iriOf, isIri, textOf } from './terms.js';

/**
 * Asks the store all that a snapshot needs. Classes and restrictions are sorted by id, whatever the syntax was.
 * The told links take the store longest, so all that can be done without them is done first.
 */
export async function deriveFacts(store: Store, closure: Closure, options: NameOptions): Promise<Facts> {
  const answers = await askAll(store, options);
  const names = new NameReader(await answers.names, options);
  const reader = new ExpressionReader(await answers.expressionParts, await answers.dataEntities, store.essentials);
  const documentOf = (graph: Iri) => closure.documentOfGraph.get(graph) ?? 0;
  const stated = [...readClassAxioms(await answers.classAxioms, await answers.annotatedAxioms, reader, documentOf)];
  const axioms = stated.flatMap(({ axiom }) => axiom ?? []);
  const { declarations, thesaurusTerms } = readDeclarations(await answers.classes);
  const replacements = readObsolete(await answers.obsolete);

  const firstDocument = (graphs: Iri[]) => (graphs.length > 0 ? Math.min(...graphs.map(documentOf)) : undefined);
  const known = new Map<Iri, NamedClass>();
  function meet(iri: Iri): void {
    if (known.has(iri) || iri === THING || iri === NOTHING || isBuiltInDatatype(iri)) return;
    const replacedBy = replacements.get(iri);
    known.set(iri, {
      iri,
      ...names.names(iri),
      // Editors declare every class that a file mentions, so the label says better where a class lives.
      document: firstDocument(names.labellingGraphs(iri)) ?? firstDocument(declarations.get(iri) ?? []) ?? 0,
      obsolete: replacedBy !== undefined,
      replacedBy: replacedBy ?? [],
    });
  }
  for (const iri of declarations.keys()) meet(iri);
  for (const axiom of axioms) for (const side of sidesOf(axiom)) classesIn(side).forEach(meet);
  const blocks = packed(axioms);

  const told = await readSubsumptions([answers.parents, answers.restrictions], reader);
  for (const { id, restriction } of told.ends) if (!restriction) meet(id);
  const classes = [...known.values()].sort((first, second) => (first.iri < second.iri ? -1 : 1));
  const restrictions = told.ends
    .filter((end) => end.restriction)
    .sort((first, second) => (first.id < second.id ? -1 : 1));
  const concepts = new Map<string, number>();
  for (const { iri } of classes) concepts.set(iri, concepts.size);
  for (const { id } of restrictions) concepts.set(id, concepts.size);

  const otherEntities = [...names.entities()].filter((iri) => !known.has(iri));
  const identifiers = [...(await answers.otherIdentifiers)];
  const own = classes.filter(({ document, obsolete }) => document === 0 && !obsolete);
  const skosLinks = axioms.filter(({ skos }) => skos).length;
  const isThesaurus =
    skosLinks * 2 > axioms.length || own.filter(({ iri }) => thesaurusTerms.has(iri)).length * 2 > own.length;
  const withoutEdge = stated.filter(
    ({ axiom, left, right }) => axiom && axiom.type !== 'DisjointClasses' && !told.cameFrom(left, right),
  );
  return {
    documents: closure.documents,
    classes,
    restrictions: restrictions.map(({ restriction }) => restriction!),
    subsumptions: new Int32Array(told.links.map(({ id }) => concepts.get(id)!)),
    labels: new Map(otherEntities.map((iri) => [iri, names.names(iri).label])),
    objectProperties: identifiers
      .filter(([, type]) => type === `<${OWL}ObjectProperty>`)
      .map(([property]) => iriOf(property)),
    reserved: identifiers.map(([identifier]) => textOf(identifier)),
    axioms: withAxioms(NO_AXIOMS, axioms, (iri) => concepts.get(iri), blocks),
    style: readHouseStyle(await answers.conceptSchemes, names, own, axioms, isThesaurus),
    axiomsWithoutEdge: withoutEdge.length,
    warnings: [...closure.warnings, ...malformedWarnings(stated)],
  };
}

function malformedWarnings(stated: AxiomTriple[]): string[] {
  const malformed = stated.filter(({ axiom }) => !axiom);
  if (malformed.length === 0) return [];
  const example = malformed.find(({ left }) => isIri(left));
  const where = example ? `, such as one on ${example.left}` : '';
  return [`Class axioms with an incomplete class expression were left out: ${malformed.length}${where}.`];
}

/** The graphs that declare each class, and the classes that are declared as SKOS concepts. */
function readDeclarations(rows: Rows): { declarations: Map<Iri, Iri[]>; thesaurusTerms: Set<Iri> } {
  const declarations = new Map<Iri, Iri[]>();
  const thesaurusTerms = new Set<Iri>();
  for (const [declared, graph, type] of rows) {
    entry(declarations, iriOf(declared), () => []).push(iriOf(graph));
    if (type === `<${SKOS}Concept>`) thesaurusTerms.add(iriOf(declared));
  }
  return { declarations, thesaurusTerms };
}

/** The obsolete entities, each with its replacements. */
function readObsolete(rows: Rows): Map<Iri, string[]> {
  const replacements = new Map<Iri, string[]>([[`${OBO_IN_OWL}ObsoleteClass`, []]]);
  for (const [entity, replacement] of rows) {
    const known = entry(replacements, iriOf(entity), () => []);
    const id = replacement && textOf(replacement);
    if (id && !known.includes(id)) known.push(id);
  }
  return replacements;
}
