/** What the elements of an RDF/XML file say, and where: https://www.w3.org/TR/rdf-syntax-grammar/ */
import type { Iri } from '../owl/expressions.js';
import { RDF } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { lazy } from '../runtime/lazy.js';
import type { Span } from '../syntax/owl-document.js';
import { PrefixMap } from '../syntax/prefixes.js';
import { unprefixed, type XmlElement, xmlElements } from '../syntax/xml.js';
import { RDF_TYPE, type RdfObject } from './descriptions.js';
import type { Block, WrittenProperty } from './rdf.js';

/** What an element inherits. */
export interface Scope {
  /** By prefix. That of the default namespace is empty. */
  namespaces: Record<string, Iri>;
  base: PrefixMap;
  language?: string;
}

export interface XmlProperty extends WrittenProperty {
  /** Absent for the type that an element's name gives. */
  element?: Span;
}

export interface NodeElement extends Block {
  name: string;
  scope: Scope;
  properties: XmlProperty[];
}

const START_TAG = /<(?:[^>"']|"[^"]*"|'[^']*')*>/y;
const ATTRIBUTE = /([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const NESTED = 'its element also describes another class, which would be lost. Remove it in an editor.';

export function startTagOf(text: string, { start }: Span): string {
  START_TAG.lastIndex = start;
  return START_TAG.exec(text)![0];
}

/** Splits after the last `#` or `/`. */
export function stemOf(iri: Iri): string {
  return iri.slice(0, Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1);
}

export class RdfXmlOutline {
  readonly scope: Scope;
  readonly contentStart: number;
  readonly nodes: NodeElement[] = [];
  /** How attributes write each stem: in full, as an entity such as `&obo;`, or relative to the base. */
  readonly spellings = new Map<Iri, string>();
  /** The nodes that have a name, at any depth. */
  private readonly named: NodeElement[] = [];

  constructor(
    private readonly text: string,
    base: Iri,
  ) {
    const elements = xmlElements(text);
    const root = elements.next().value as XmlElement;
    const startTag = startTagOf(text, root);
    this.scope = scopeOf(root, { namespaces: {}, base: new PrefixMap(base) });
    this.contentStart = root.start + startTag.length;
    if (expanded(root.name, this.scope) !== `${RDF}RDF` || startTag.endsWith('/>')) {
      throw new OntograftError('unwritable', 'RDF/XML can be patched only between <rdf:RDF> and </rdf:RDF> tags.');
    }
    for (const element of elements) this.nodes.push(this.node(element, this.scope));
  }

  private node(element: XmlElement, outer: Scope): NodeElement {
    const { name, start, end } = element;
    const scope = scopeOf(element, outer);
    const id = element.attributes[rdfAttribute(element, 'ID', scope)];
    const subject = id ? scope.base.resolve(`#${id}`) : this.reference(element, 'about', scope);
    const properties = element.children.map((child) => this.property(child, scope));
    const type = expanded(name, scope);
    if (type !== `${RDF}Description`) properties.unshift({ predicate: RDF_TYPE, object: type });
    const node = { name, scope, subject, properties, start, end };
    if (subject) this.named.push(node);
    return node;
  }

  private property(element: XmlElement, outer: Scope): XmlProperty {
    const scope = scopeOf(element, outer);
    const before = this.named.length;
    const object = this.object(element, scope);
    const inner = this.named.slice(before);
    return {
      predicate: expanded(element.name, scope),
      object,
      obstacle: inner.length > 0 ? () => this.lossAmong(inner) : undefined,
      element: { start: element.start, end: element.end },
    };
  }

  private readonly topLevel = lazy(() => {
    const bySubject = new Map<Iri | undefined, NodeElement[]>();
    for (const node of this.nodes) entry(bySubject, node.subject, () => []).push(node);
    return bySubject;
  });

  /** Older editors refer to a class by a typed element. Nothing is lost with one that repeats the top level. */
  private lossAmong(inner: NodeElement[]): string | undefined {
    const isRepeated = ({ subject, properties }: NodeElement) => {
      const stated = (this.topLevel().get(subject) ?? []).flatMap((node) => node.properties);
      const types = stated.filter(({ predicate }) => predicate === RDF_TYPE).map(({ object }) => object);
      return properties.every(({ predicate, object }) => predicate === RDF_TYPE && types.includes(object));
    };
    return inner.every(isRepeated) ? undefined : NESTED;
  }

  private object(element: XmlElement, scope: Scope): RdfObject {
    const { attributes, children } = element;
    const resource = this.reference(element, 'resource', scope);
    if (resource) return resource;
    const nested = (child: XmlElement) => {
      const { subject, properties } = this.node(child, scope);
      return subject ?? { properties };
    };
    const parseType = attributes[rdfAttribute(element, 'parseType', scope)];
    if (parseType === 'Collection') return { members: children.map(nested) };
    if (parseType === 'Resource') return { properties: children.map((child) => this.property(child, scope)) };
    if (!parseType && children.length > 0) return nested(children[0]);
    if (rdfAttribute(element, 'nodeID', scope)) return { properties: [] };
    return { value: element.text, language: scope.language, datatype: this.reference(element, 'datatype', scope) };
  }

  /** The IRI that an attribute gives. The first with each stem shows how the file spells that. */
  private reference(element: XmlElement, localName: string, scope: Scope): Iri | undefined {
    const name = rdfAttribute(element, localName, scope);
    if (!name) return undefined;
    const iri = scope.base.resolve(element.attributes[name]!);
    const stem = stemOf(iri);
    const rest = iri.slice(stem.length);
    if (!this.spellings.has(stem) && rest && scope.base === this.scope.base) {
      const match = [...startTagOf(this.text, element).matchAll(ATTRIBUTE)].find(([, found]) => found === name);
      const written = match?.[2] ?? match?.[3];
      if (written?.endsWith(rest) && !written.includes('"')) this.spellings.set(stem, written.slice(0, -rest.length));
    }
    return iri;
  }
}

function scopeOf({ attributes }: XmlElement, outer: Scope): Scope {
  let scope = outer;
  for (const [name, value = ''] of Object.entries(attributes)) {
    if (name === 'xml:base') scope = { ...scope, base: new PrefixMap(outer.base.resolve(value)) };
    else if (name === 'xml:lang') scope = { ...scope, language: value };
    else if (/^xmlns(:|$)/.test(name)) {
      scope = { ...scope, namespaces: { ...scope.namespaces, [name.slice('xmlns:'.length)]: value } };
    }
  }
  return scope;
}

function expanded(name: string, { namespaces }: Scope): Iri {
  return namespaces[name.slice(0, Math.max(name.indexOf(':'), 0))] + unprefixed(name);
}

/** The name under which an element has one of RDF's attributes, or the empty string. */
function rdfAttribute({ attributes }: XmlElement, localName: string, scope: Scope): string {
  const matches = (name: string) => name.endsWith(localName) && expanded(name, scope) === RDF + localName;
  return Object.keys(attributes).find(matches) ?? '';
}
