/** Writes RDF/XML in the OWL API's layout, with one file's namespaces and habits. */
import type { Iri } from '../owl/expressions.js';
import { namespaces, RDF } from '../owl/vocabulary.js';
import { xmlAttribute } from '../owl/xml-text.js';
import { OntograftError } from '../runtime/errors.js';
import { type Property, RDF_TYPE, type RdfObject } from './descriptions.js';
import { sortedMembers, splitIri } from './rdf-order.js';
import { type Scope, stemOf } from './rdf-xml-outline.js';
import { encodable, xmlContent } from './xml-encoding.js';

export interface XmlStyle {
  scope: Scope;
  spellings: Map<Iri, string>;
  /** One level of indentation. */
  step: string;
  lineEnd: string;
  asciiOnly: boolean;
}

interface Content {
  /** One of RDF's attributes, with its value as it is to be written. */
  attribute?: [localName: string, quoted: string];
  language?: string;
  text?: string;
  children?: string[];
}

/** Each `indent` is that of the line where the element starts. */
export class RdfXmlWriter {
  constructor(private readonly style: XmlStyle) {}

  /** A typed node is named after its type. Any other is an rdf:Description. */
  node(subject: Iri | undefined, properties: Property[], indent: string, isTyped = true): string {
    const type = properties.find(({ predicate }) => isTyped && predicate === RDF_TYPE);
    const others = properties.filter((property) => property !== type);
    return this.element((type?.object as Iri | undefined) ?? `${RDF}Description`, indent, {
      attribute: subject ? ['about', this.reference(subject)] : undefined,
      children: others.map((property) => this.property(property, indent + this.style.step)),
    });
  }

  property({ predicate, object }: Property, indent: string): string {
    return this.element(predicate, indent, this.contentOf(object, indent + this.style.step));
  }

  private contentOf(object: RdfObject, indent: string): Content {
    if (typeof object === 'string') return { attribute: ['resource', this.reference(object)] };
    if ('properties' in object) return { children: [this.node(undefined, object.properties, indent)] };
    if ('members' in object) {
      const children = sortedMembers(object.members).map((member) =>
        typeof member === 'string' ? this.node(member, [], indent) : this.contentOf(member, indent).children![0],
      );
      return { attribute: ['parseType', '"Collection"'], children };
    }
    const text = this.text(object.value);
    if (object.datatype) return { attribute: ['datatype', this.reference(object.datatype)], text };
    // An empty tag cancels an inherited language.
    return { language: object.language ?? (this.style.scope.language ? '' : undefined), text };
  }

  private element(iri: Iri, indent: string, { attribute, language, text, children = [] }: Content): string {
    const { lineEnd, step } = this.style;
    const declared: Record<string, Iri> = {};
    const name = this.name(iri, declared, true);
    let attributes = attribute ? ` ${this.name(RDF + attribute[0], declared, false)}=${attribute[1]}` : '';
    if (language !== undefined) attributes += ` xml:lang=${this.quoted(language)}`;
    const declarations = Object.entries(declared).map(([prefix, space]) => ` xmlns:${prefix}=${this.quoted(space)}`);
    const opening = `<${name}${declarations.join('')}${attributes}`;
    if (text !== undefined) return `${opening}>${text}</${name}>`;
    if (children.length === 0) return `${opening}/>`;
    const lines = children.map((child) => lineEnd + indent + step + child);
    return `${opening}>${lines.join('')}${lineEnd}${indent}</${name}>`;
  }

  /** Adds to `declared` if the file has no prefix for the namespace. */
  private name(iri: Iri, declared: Record<string, Iri>, allowsDefault: boolean): string {
    const [namespace, localName] = splitIri(iri);
    if (!localName) {
      throw new OntograftError('unwritable', `RDF/XML cannot write <${iri}>, which does not end in an XML name.`);
    }
    const prefixIn = (known: Record<string, Iri>) =>
      Object.keys(known).find((prefix) => known[prefix] === namespace && (allowsDefault || prefix !== ''));
    const inScope = { ...this.style.scope.namespaces, ...declared };
    let prefix = prefixIn(inScope);
    if (prefix === undefined) {
      prefix = prefixIn(namespaces) ?? 'ns';
      while (prefix in inScope) prefix += '_';
      declared[prefix] = namespace;
    }
    return prefix ? `${prefix}:${localName}` : localName;
  }

  private reference(iri: Iri): string {
    const stem = stemOf(iri);
    const rest = iri.slice(stem.length);
    const spelling = /^\w[\w.-]*$/.test(rest) ? this.style.spellings.get(stem) : undefined;
    return spelling === undefined ? this.quoted(iri) : `"${spelling}${rest}"`;
  }

  private quoted(value: string): string {
    return encodable(xmlAttribute(value), this.style.asciiOnly);
  }

  private text(value: string): string {
    return encodable(xmlContent(value), this.style.asciiOnly).replaceAll('\n', this.style.lineEnd);
  }
}
