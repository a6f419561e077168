import type { Annotation, AnnotationValue } from '../../owl/axioms.js';
import type { Iri } from '../../owl/expressions.js';
import { Identifiers, isUrl } from '../obo/identifiers.js';
import { typedLiteral } from '../literals.js';
import { booleanLiteral, propertyOfTag } from '../obo/tags.js';
import type { Meta, PropertyValue } from './schema.js';

const identifiers = new Identifiers();
const XREF = propertyOfTag('xref');
const REFERENCES = new Set(['replaced_by', 'consider'].map(propertyOfTag));

/** IDs are mostly full IRIs. Any other is read as in an OBO file. */
export function iriOf(id: string): Iri {
  return identifiers.iriOf(id);
}

export function textAnnotation(tag: string, value: string): Annotation {
  return { property: propertyOfTag(tag), value: { value } };
}

export function annotationsOf(meta: Partial<Meta> | null | undefined): Annotation[] {
  if (!meta) return [];
  const { definition, comments = [], subsets = [], synonyms = [], xrefs = [], basicPropertyValues = [] } = meta;
  return [
    ...(definition ? [described(textAnnotation('def', definition.val), definition)] : []),
    ...comments.map((comment) => textAnnotation('comment', comment)),
    ...subsets.map((subset) => ({ property: propertyOfTag('subset'), value: iriOf(subset) })),
    ...synonyms.map((synonym) => {
      const { pred, val, synonymType } = synonym;
      const type = synonymType ? [{ property: propertyOfTag('has_synonym_type'), value: iriOf(synonymType) }] : [];
      return described({ property: propertyOf(pred), value: { value: val } }, synonym, type);
    }),
    ...xrefs.map((xref) =>
      described(textAnnotation('xref', xref.val), xref, xref.lbl ? [textAnnotation('name', xref.lbl)] : []),
    ),
    ...basicPropertyValues.map((source) => {
      const property = propertyOf(source.pred);
      return described({ property, value: valueOf(property, source) }, source);
    }),
    ...(meta.deprecated ? [{ property: propertyOfTag('is_obsolete'), value: booleanLiteral(true) }] : []),
  ];
}

function propertyOf(predicate: string): Iri {
  return predicate.includes(':') ? iriOf(predicate) : propertyOfTag(predicate);
}

/** The format writes IRIs and literals alike, so a value that looks like an IRI is taken for one. */
function valueOf(property: Iri, { val, valType }: PropertyValue): AnnotationValue {
  if (valType) return typedLiteral(val, iriOf(valType));
  const looksLikeIri = REFERENCES.has(property) ? val.includes(':') : isUrl(val) && property !== XREF;
  return looksLikeIri && !/\s/.test(val) ? iriOf(val) : { value: val };
}

function described(annotation: Annotation, source: PropertyValue, others: Annotation[] = []): Annotation {
  const xrefs = source.xrefs.map((xref) => textAnnotation('xref', xref));
  const annotations = [...xrefs, ...others, ...annotationsOf(source.meta)];
  // Writers may give a synonym's xrefs and type twice: in their own fields, and in its meta.
  const distinct = new Map(annotations.map((nested) => [JSON.stringify(nested), nested]));
  return distinct.size > 0 ? { ...annotation, annotations: [...distinct.values()] } : annotation;
}
