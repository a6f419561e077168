/** Reads a patched file back, and checks that it differs from the old one by the change and by nothing else. */
import type { Axiom } from '../owl/axioms.js';
import { OBO_IN_OWL, OWL, RDF } from '../owl/vocabulary.js';
import type { AxiomChange } from '../patch/patcher.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { toNTriples } from '../syntax/n-triples.js';
import { type RdfDocument, readDocument } from '../syntax/read.js';
import type { Source } from '../syntax/source.js';
import { explained } from './parsing.js';
import { isBlank, type Term } from './terms.js';
import { TripleStore } from './triple-store.js';

const SYMMETRIC = `<${OWL}equivalentClass>`;
/** What a syntax states by itself: declarations, and an OBO stanza's ID and namespace. */
const IMPLIED = new RegExp(`^\\S+ <(${RDF}type> <${OWL}\\w+|${OBO_IN_OWL}(id|hasOBONamespace))>`);

export async function checkPatch(source: Source, [before, after]: Buffer[], change: AxiomChange): Promise<void> {
  const [old, patched] = [
    await statementsIn({ ...source, bytes: before }),
    await statementsIn({ ...source, bytes: after }),
  ];
  const [added, removed] = [statementsOf(change.add, source), statementsOf(change.remove, source)];
  const annotatesRemoved = (statement: string) => {
    const ends = statement.includes(`<${OWL}annotatedSource>`)
      ? [...removed].map((one) => /^(\S+) \S+ (.*)/.exec(one)!.slice(1))
      : [];
    return ends.some((both) => both.every((end) => statement.includes(end)));
  };
  const faults = [
    ...[...added].filter((one) => !patched.has(one)).map((one) => `lacks ${one}`),
    ...[...removed].filter((one) => patched.has(one)).map((one) => `still has ${one}`),
    ...[...patched]
      .filter((one) => !old.has(one) && !added.has(one) && !IMPLIED.test(one))
      .map((one) => `has gained ${one}`),
    ...[...old]
      .filter((one) => !patched.has(one) && !removed.has(one) && !IMPLIED.test(one) && !annotatesRemoved(one))
      .map((one) => `has lost ${one}`),
  ];
  if (faults.length > 0)
    throw new OntograftError('unwritable', `Read back, the patched file ${faults[0].slice(0, 500)}`);
}

async function statementsIn(source: Source): Promise<Set<string>> {
  let document: RdfDocument | undefined;
  try {
    document = await readDocument(source);
    return canonical(document, source);
  } catch (error) {
    const cause = explained(error, source, document);
    throw cause instanceof OntograftError
      ? new OntograftError('unwritable', `The patched file does not read back (${cause.message})`)
      : cause;
  }
}

function statementsOf(axioms: Axiom[], source: Source): Set<string> {
  const statements = axioms.map((axiom) => ({ axiom, start: 0, end: 0 }));
  const chunks = () => toNTriples({ prefixes: {}, imports: [], annotations: [], statements });
  const all = canonical({ syntax: 'turtle', mediaType: 'application/n-triples', prefixes: {}, chunks }, source);
  return new Set([...all].filter((statement) => !statement.includes(`<${OWL}Ontology>`)));
}

/** One text for each triple on a named subject, and for each blank node that nothing refers to, with blank nodes written out. */
function canonical(document: RdfDocument, source: Source): Set<string> {
  const store = new TripleStore();
  store.load(document, source.url, source);
  const triples = [...store.select('SELECT ?subject ?predicate ?object WHERE { ?subject ?predicate ?object }')];
  const properties = new Map<Term, Term[][]>();
  for (const [subject, ...rest] of triples) if (isBlank(subject)) entry(properties, subject, () => []).push(rest);

  const written = new Map<Term, string>();
  const valueOf = (node: Term, name: string) =>
    properties.get(node)?.find(([predicate]) => predicate === `<${RDF}${name}>`)?.[1];
  function write(term: Term): string {
    if (!isBlank(term) || written.has(term)) return written.get(term) ?? term;
    written.set(term, '[…]');
    // Editors sort operands, and differ in which blank nodes they give a type.
    const members = new Set<Term>();
    for (
      let cell: Term | undefined = term;
      cell && valueOf(cell, 'first') && !members.has(cell);
      cell = valueOf(cell, 'rest')
    )
      members.add(cell);
    const own = (properties.get(term) ?? []).filter(
      ([predicate, object]) => predicate !== `<${RDF}type>` || !/#(Class|Restriction)>$/.test(object),
    );
    const parts =
      members.size > 0
        ? [...members].map((cell) => write(valueOf(cell, 'first')!))
        : own.map(([predicate, object]) => `${predicate} ${write(object)}`);
    written.set(term, `[${parts.sort().join(' ; ')}]`);
    return written.get(term)!;
  }

  const objects = new Set(triples.map((triple) => triple[2]));
  return new Set(
    triples.flatMap(([subject, predicate, object]) => {
      if (isBlank(subject)) return objects.has(subject) ? [] : write(subject);
      const ends = [subject, write(object)];
      return (predicate === SYMMETRIC ? ends.sort() : ends).join(` ${predicate} `);
    }),
  );
}
