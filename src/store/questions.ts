import { withValues } from '../owl/sparql.js';
import { type NameOptions, nameProperty } from './name-properties.js';
import { isValidIri } from './parsing.js';
import { shippedQuery } from './queries.js';
import { selectReplaceable } from './replaceable.js';
import type { Store } from './store.js';
import { type Rows, rowsOf } from './tables.js';
import { iriOf } from './terms.js';

/** Puts all the queries that facts are derived from, in the order in which their answers are read. */
export async function askAll(store: Store, options: NameOptions) {
  const shipped = async (name: string): Promise<Rows> => rowsOf(await store.table(shippedQuery(name)));
  const properties = [...(await shipped('properties'))]
    .map(([property]) => iriOf(property))
    .filter((property) => nameProperty(property, options) && isValidIri(property));
  const bind = (text: string) => withValues(text, 'property', properties);
  const hasNames = properties.length > 0 || options.queries !== undefined;
  const answers = {
    names: hasNames ? selectReplaceable(store, 'names', options.queries, bind) : Promise.resolve([]),
    expressionParts: shipped('expression-parts'),
    dataEntities: shipped('data-entities'),
    annotatedAxioms: shipped('annotated-axioms'),
    classAxioms: shipped('class-axioms'),
    classes: shipped('classes'),
    obsolete: shipped('obsolete'),
    otherIdentifiers: shipped('other-identifiers'),
    conceptSchemes: shipped('concept-schemes'),
    parents: selectReplaceable(store, 'parents', options.queries),
    restrictions: selectReplaceable(store, 'restrictions', options.queries),
  };
  // A failure is thrown in its turn.
  void Promise.allSettled(Object.values(answers)).then(() => store.close?.());
  return answers;
}
