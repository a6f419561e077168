/** The clauses that the header and all stanzas share: https://owlcollab.github.io/oboformat/doc/obo-syntax.html#5.6 */
import type { Annotation, AnnotationValue } from '../../owl/axioms.js';
import type { Iri } from '../../owl/expressions.js';
import { OBO } from '../../owl/vocabulary.js';
import { typedLiteral } from '../literals.js';
import { booleanLiteral, propertyOfTag, RELATED_SYNONYM, synonymScopes } from './tags.js';
import type { Translation } from './translation.js';
import type { ValueReader, Xref } from './value-reader.js';

const OBSOLESCENCE_REASON = `${OBO}IAO_0000231`;
const TERMS_MERGED = `${OBO}IAO_0000227`;

/** Reads a clause as an annotation. Gives nothing if it is optional free text, and empty. */
export function annotationIn(reader: ValueReader, translation: Translation): Annotation | undefined {
  const annotation = unqualifiedAnnotationIn(reader, translation);
  const qualifiers = translation.annotationsOf(reader.finish());
  if (annotation && qualifiers.length > 0) annotation.annotations = [...(annotation.annotations ?? []), ...qualifiers];
  return annotation;
}

export function translateAnnotation(subject: Iri, reader: ValueReader, translation: Translation): void {
  const { output, outline } = translation;
  const annotation = annotationIn(reader, translation);
  if (!annotation) return;

  const { property, value, annotations } = annotation;
  if (typeof value === 'string' && outline.kinds.get(property) === 'ObjectProperty') {
    output.declare('NamedIndividual', subject);
    output.declare('NamedIndividual', value);
    output.add({ type: 'ObjectPropertyAssertion', property, subject, value }, annotations);
    return;
  }
  output.annotate(subject, annotation);
  if (reader.clause.tag === 'alt_id' && typeof value !== 'string') recordMerge(value.value, subject, translation);
}

/** As in the OWL API, an `alt_id` is also an obsolete entity, unless it has a stanza to say what it is. */
function recordMerge(id: string, survivor: Iri, translation: Translation): void {
  if (translation.kindOf(id)) return;
  const { output, outline } = translation;
  const merged = translation.entity(outline.kinds.get(survivor)!, id);
  output.annotate(merged, { property: propertyOfTag('is_obsolete'), value: booleanLiteral(true) });
  output.annotate(merged, { property: propertyOfTag('replaced_by'), value: survivor });
  output.annotate(merged, { property: OBSOLESCENCE_REASON, value: TERMS_MERGED });
}

function unqualifiedAnnotationIn(reader: ValueReader, translation: Translation): Annotation | undefined {
  const { tag } = reader.clause;
  switch (tag) {
    case 'name':
      return { property: propertyOfTag(tag), value: { value: reader.text() || reader.fail('Expected a name') } };
    case 'id':
    case 'alt_id':
      return { property: propertyOfTag(tag), value: { value: reader.text() || reader.fail('Expected an ID') } };
    case 'def':
    case 'expand_assertion_to':
    case 'expand_expression_to':
      return annotated(propertyOfTag(tag), { value: reader.quoted() }, xrefsIn(reader, translation));
    case 'synonym':
      return synonymIn(reader, RELATED_SYNONYM, translation);
    case 'exact_synonym':
    case 'broad_synonym':
    case 'narrow_synonym':
    case 'related_synonym':
      return synonymIn(reader, synonymScopes.get(tag.split('_')[0].toUpperCase())!, translation);
    case 'xref':
    case 'xref_analog':
    case 'xref_unk':
    case 'xref_unknown':
      return xrefAnnotation(reader.xref(), translation);
    case 'subset':
    case 'replaced_by':
    case 'consider':
      return { property: propertyOfTag(tag), value: translation.iriOf(reader.word()) };
    case 'use_term':
      return { property: propertyOfTag('consider'), value: translation.iriOf(reader.word()) };
    case 'builtin':
    case 'is_anonymous':
    case 'is_anti_symmetric':
    case 'is_class_level':
    case 'is_cyclic':
    case 'is_metadata_tag':
    case 'is_obsolete':
      return { property: propertyOfTag(tag), value: booleanLiteral(reader.boolean()) };
    case 'property_value':
      return { property: translation.iriOf(reader.word('a property')), value: propertyValueIn(reader, translation) };
    default: {
      const value = reader.text();
      if (value !== '') return { property: propertyOfTag(tag), value: { value } };
      translation.warn(`This ${tag} clause is empty, and is left out.`);
      return undefined;
    }
  }
}

function synonymIn(reader: ValueReader, defaultScope: Iri, translation: Translation): Annotation {
  const value = reader.quoted();
  const firstWord = reader.optionalWord();
  const scope = synonymScopes.get(firstWord ?? '');
  const type = scope ? reader.optionalWord() : firstWord;
  const annotations = xrefsIn(reader, translation);
  if (type) annotations.push({ property: propertyOfTag('has_synonym_type'), value: translation.iriOf(type) });
  return annotated(scope ?? defaultScope, { value }, annotations);
}

function propertyValueIn(reader: ValueReader, translation: Translation): AnnotationValue {
  const quoted = reader.optionalQuoted();
  const value = quoted ?? reader.word('a value');
  const datatype = reader.optionalWord();
  if (datatype) return typedLiteral(value, translation.iriOf(datatype));
  return quoted === undefined ? translation.iriOf(value) : { value };
}

function xrefsIn(reader: ValueReader, translation: Translation): Annotation[] {
  return reader.xrefs().map((xref) => xrefAnnotation(xref, translation));
}

function xrefAnnotation({ id, description, qualifiers }: Xref, translation: Translation): Annotation {
  const annotations = translation.annotationsOf(qualifiers);
  if (description) annotations.push({ property: propertyOfTag('name'), value: { value: description } });
  return annotated(propertyOfTag('xref'), { value: id }, annotations);
}

function annotated(property: Iri, value: AnnotationValue, annotations: Annotation[]): Annotation {
  return annotations.length > 0 ? { property, value, annotations } : { property, value };
}
