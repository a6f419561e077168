/** No format escapes IRIs, language tags or prefixes, so they are checked before they are written. */
import type { Plan } from '../change/plan.js';
import type { Iri } from '../owl/expressions.js';
import { toFunctional } from '../owl/functional.js';
import { escapeIri } from '../owl/turtle-terms.js';
import { namespaces } from '../owl/vocabulary.js';
import { OntograftError } from '../runtime/errors.js';
import { isAbsolute } from '../syntax/prefixes.js';

const LANGUAGE_TAG = /^[a-z]+(-[a-z\d]+)*$/i;
const PREFIX = /^([a-z][\w-]*)?$/i;

const isWritable = (iri: Iri) => isAbsolute(iri) && escapeIri(iri) === iri;

export function checkedIri(iri: Iri): Iri {
  if (isWritable(iri)) return iri;
  throw new OntograftError('unwritable', `${JSON.stringify(iri)} is not a valid absolute IRI.`);
}

export function checkTerms({ add, remove }: Plan): void {
  for (const axiom of [...add, ...remove]) {
    toFunctional(axiom, checkedIri);
    const language = 'value' in axiom && typeof axiom.value !== 'string' && axiom.value.language;
    if (language && !LANGUAGE_TAG.test(language)) {
      throw new OntograftError('unwritable', `${JSON.stringify(language)} is not a valid language tag.`);
    }
  }
}

/** The file's prefixes that Turtle and SPARQL allow, and the usual ones for namespaces that it does not name. */
export function usablePrefixes({ prefixes }: Plan): Record<string, Iri> {
  const own = Object.entries(prefixes).filter(([prefix, namespace]) => PREFIX.test(prefix) && isWritable(namespace));
  const usual = Object.entries(namespaces).filter(([, namespace]) => !own.some(([, taken]) => taken === namespace));
  return Object.fromEntries([...usual, ...own]);
}
