import type { Iri } from '../owl/expressions.js';
import { OWL, RDF, RDFS, SKOS } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import { languageTag } from './literals.js';
import { isAbsolute } from './prefixes.js';
import type { Sieve } from './sieve.js';
import { type Attributes, unprefixed, type XmlHandler } from './xml.js';

interface Element {
  name: string;
  attributes: Attributes;
  offset: number;
  text: string;
}

const ROOT = 1;
const NODE = 2;
const PROPERTY = 3;
/** An element with any other attribute may say more than one triple, or change what names mean. */
const PLAIN_ATTRIBUTES = new Set(['rdf:about', 'rdf:resource', 'rdf:datatype', 'xml:lang']);
const CLASS_RELATIONS = [`${RDFS}subClassOf`, `${OWL}equivalentClass`, `${SKOS}broader`, `${SKOS}narrower`];

const isPlain = (attributes: Attributes) => Object.keys(attributes).every((name) => PLAIN_ATTRIBUTES.has(name));

/**
 * Applies a sieve to RDF/XML in the form that editors write: nodes under the root, with a triple in each child.
 * A node is held back while it has that form. From the first thing in it that has not, the rest passes untouched.
 */
export class RdfXmlSifter implements XmlHandler {
  private depth = 0;
  /** Absent unless the root is rdf:RDF. */
  private namespaces?: Attributes;
  private readonly iris = new Map<string, Iri | undefined>();
  private held?: { node: Element; properties: Element[] };

  constructor(
    private readonly sieve: Sieve,
    private readonly next: XmlHandler,
  ) {}

  open(name: string, attributes: Attributes, offset: number): void {
    // A file that cannot be loaded whole must not load at all.
    if (attributes['xml:lang']) languageTag(attributes['xml:lang'], offset);
    const element = { name, attributes, offset, text: '' };
    if (++this.depth === ROOT && name === 'rdf:RDF' && attributes['xmlns:rdf'] === RDF) this.namespaces = attributes;
    if (this.depth === NODE && this.namespaces && isPlain(attributes)) {
      this.held = { node: element, properties: [] };
    } else if (this.held && this.depth === PROPERTY && isPlain(attributes)) {
      this.held.properties.push(element);
    } else {
      this.release(this.depth > PROPERTY);
      this.next.open(name, attributes, offset);
    }
  }

  text(text: string): void {
    if (this.held && this.depth === PROPERTY) {
      this.held.properties[this.held.properties.length - 1].text += text;
    } else if (!this.held || text.trim() !== '') {
      this.release();
      this.next.text(text);
    }
  }

  close(name: string, offset: number): void {
    if (this.depth-- === PROPERTY && this.held) return;
    if (this.annotatesAnnotation()) {
      this.held = undefined;
      return;
    }
    this.release();
    this.next.close(name, offset);
  }

  /** Passes on what is kept of the node so far. */
  private release(lastIsOpen = false): void {
    if (!this.held) return;
    const { node, properties } = this.held;
    this.held = undefined;
    const open = lastIsOpen ? properties.at(-1) : undefined;
    this.next.open(node.name, node.attributes, node.offset);
    for (const property of properties) {
      const { name, attributes, offset, text } = property;
      const iri = this.iriOf(name);
      if (property !== open && iri && !this.sieve.keeps(iri)) continue;
      this.next.open(name, attributes, offset);
      this.next.text(text);
      if (property !== open) this.next.close(name, offset);
    }
  }

  private annotatesAnnotation(): boolean {
    const { node, properties = [] } = this.held ?? {};
    if (!node || 'rdf:about' in node.attributes || this.iriOf(node.name) !== `${OWL}Axiom`) return false;
    const annotated = properties.find(({ name }) => this.iriOf(name) === `${OWL}annotatedProperty`);
    const relation = annotated?.attributes['rdf:resource']?.trim();
    return relation !== undefined && isAbsolute(relation) && !CLASS_RELATIONS.includes(relation);
  }

  /** A name with an unknown prefix has none. It is kept, for Oxigraph to report. */
  private iriOf(name: string): Iri | undefined {
    return entry(this.iris, name, () => {
      const declaration = name.includes(':') ? `xmlns:${name.split(':')[0]}` : 'xmlns';
      const namespace = this.namespaces![declaration];
      return namespace && namespace + unprefixed(name);
    });
  }
}
