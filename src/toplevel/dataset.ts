/** The data set builder of Sousa et al. (2023), section 3.1. */
import type { Snapshot } from '../hierarchy/snapshot.js';
import type { NamedClass } from '../owl/facts.js';
import { isOpaque, localName, splitWords } from '../owl/iri.js';
import { unique } from '../runtime/collections.js';
import { isUpperClass, linkedCategories } from './links.js';
import type { LabelledConcept } from './training.js';

const SYNONYM_SEPARATOR = '__';

/** One concept for each node that has a name, and whose links lead to one category. */
export function datasetOf(snapshot: Snapshot): LabelledConcept[] {
  return [...linkedCategories(snapshot)].flatMap(([node, category]) => {
    const members = snapshot.members(node).map((member) => snapshot.classes[member]);
    const own = members.filter(({ iri }) => !isUpperClass(iri));
    const [label, ...synonyms] = unique(own.flatMap(namesOf));
    if (label === undefined) return [];
    const comment = own.find(({ definition }) => definition)?.definition;
    return { id: own[0].iri, label, synonyms, definition: comment && plainComment(comment), category };
  });
}

function namesOf({ iri, label, labelled, synonyms }: NamedClass): string[] {
  const names = [...(labelled ? [label] : namesInIri(iri)), ...synonyms];
  return names
    .flatMap((name) => name.split(SYNONYM_SEPARATOR))
    .map((name) => name.trim())
    .filter(Boolean);
}

function namesInIri(iri: string): string[] {
  if (isOpaque(iri)) return [];
  const name = localName(iri);
  // OntoWordNet writes every name in capitals.
  const cased = name === name.toUpperCase() ? name.toLowerCase() : name;
  return cased.split(SYNONYM_SEPARATOR).map(splitWords);
}

function plainComment(comment: string): string {
  return comment.toLowerCase().replace(/["“”]/g, '').replaceAll(';', '.').replace(/\s+/g, ' ').trim();
}
