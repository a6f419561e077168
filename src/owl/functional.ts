/** Writes OWL functional syntax: https://www.w3.org/TR/owl2-syntax/ */
import type { Annotation, Entity } from './axioms.js';
import type { FacetRestriction, Iri, Literal } from './expressions.js';
import { type Construct, type Field, signatures } from './signatures.js';

export type IriWriter = (iri: Iri) => string;

const inFull: IriWriter = (iri) => `<${iri}>`;

/** A literal as both functional and Manchester syntax write it. */
export function quotedLiteral({ value, language, datatype }: Literal, writeIri: IriWriter): string {
  const quoted = `"${value.replace(/["\\]/g, '\\$&')}"`;
  if (language) return `${quoted}@${language}`;
  return datatype ? `${quoted}^^${writeIri(datatype)}` : quoted;
}

type Argument = Construct | Iri | Literal | Entity | FacetRestriction | number;

/** Sets are sorted, so equal structures give equal text. With full IRIs, that text is a complex concept's id. */
export function toFunctional(argument: Argument, writeIri: IriWriter = inFull): string {
  if (typeof argument === 'number') return String(argument);
  if (typeof argument === 'string') return argument.startsWith('_:') ? argument : writeIri(argument);
  if ('kind' in argument) return `${argument.kind}(${writeIri(argument.iri)})`;
  if ('facet' in argument) return `${writeIri(argument.facet)} ${quotedLiteral(argument.value, writeIri)}`;
  if (!('type' in argument)) return quotedLiteral(argument, writeIri);

  const values = argument as unknown as Record<string, Argument | Argument[] | undefined>;
  const parts = 'annotations' in argument ? annotationsText(argument.annotations, writeIri) : [];
  for (const field of signatures.get(argument.type)!.fields) {
    for (const text of fieldText(field, values[field.name], writeIri)) parts.push(text);
  }
  return `${argument.type}(${parts.join(' ')})`;
}

function fieldText(field: Field, value: Argument | Argument[] | undefined, writeIri: IriWriter): string[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) return [toFunctional(value, writeIri)];
  const members = value.map((member) => toFunctional(member, writeIri));
  if (field.count !== 'group') return field.count === 'set' ? members.sort() : members;
  const keyword = { body: 'Body', head: 'Head' }[field.name] ?? '';
  return [`${keyword}(${members.join(' ')})`];
}

function annotationsText(annotations: Annotation[] | undefined, writeIri: IriWriter): string[] {
  return (annotations ?? [])
    .map(({ annotations: nested, property, value }) => {
      const parts = [...annotationsText(nested, writeIri), writeIri(property), toFunctional(value, writeIri)];
      return `Annotation(${parts.join(' ')})`;
    })
    .sort();
}
