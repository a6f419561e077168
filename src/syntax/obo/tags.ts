/** The annotation properties of OBO's tags: https://owlcollab.github.io/oboformat/doc/obo-syntax.html#5.8 */
import type { Iri, Literal } from '../../owl/expressions.js';
import { OBO, OBO_IN_OWL, OWL, RDFS, XSD } from '../../owl/vocabulary.js';
import { escapeForIri } from './identifiers.js';

const PROPERTIES = new Map([
  ['name', `${RDFS}label`],
  ['comment', `${RDFS}comment`],
  ['remark', `${RDFS}comment`],
  ['is_obsolete', `${OWL}deprecated`],
  ['def', `${OBO}IAO_0000115`],
  ['expand_expression_to', `${OBO}IAO_0000424`],
  ['expand_assertion_to', `${OBO}IAO_0000425`],
  ['is_anti_symmetric', `${OBO}IAO_0000427`],
  ['replaced_by', `${OBO}IAO_0100001`],
  ['id', `${OBO_IN_OWL}id`],
  ['alt_id', `${OBO_IN_OWL}hasAlternativeId`],
  ['format-version', `${OBO_IN_OWL}hasOBOFormatVersion`],
  ['namespace', `${OBO_IN_OWL}hasOBONamespace`],
  ['namespace-id-rule', `${OBO_IN_OWL}NamespaceIdRule`],
  ['scope', `${OBO_IN_OWL}hasScope`],
  ['subset', `${OBO_IN_OWL}inSubset`],
  ['has_synonym_type', `${OBO_IN_OWL}hasSynonymType`],
  ['xref', `${OBO_IN_OWL}hasDbXref`],
]);

/** Tags with no property of their own, unknown ones included, go in the oboInOwl namespace. */
export function propertyOfTag(tag: string): Iri {
  return PROPERTIES.get(tag) ?? OBO_IN_OWL + escapeForIri(tag);
}

export const RELATED_SYNONYM = `${OBO_IN_OWL}hasRelatedSynonym`;

export const synonymScopes = new Map([
  ['EXACT', `${OBO_IN_OWL}hasExactSynonym`],
  ['BROAD', `${OBO_IN_OWL}hasBroadSynonym`],
  ['NARROW', `${OBO_IN_OWL}hasNarrowSynonym`],
  ['RELATED', RELATED_SYNONYM],
]);

export function booleanLiteral(value: boolean): Literal {
  return { value: String(value), datatype: `${XSD}boolean` };
}
