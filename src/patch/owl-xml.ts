/** Patches OWL/XML, which the OWL API writes as one sorted list of axioms. */
import type { Iri, Literal } from '../owl/expressions.js';
import { xmlAttribute } from '../owl/xml-text.js';
import { OntograftError } from '../runtime/errors.js';
import type { Statement } from '../syntax/owl-document.js';
import { readOwlXml } from '../syntax/owl-xml.js';
import { isAbsolute } from '../syntax/prefixes.js';
import { unprefixed, type XmlElement, xmlElements } from '../syntax/xml.js';
import { axiomKey, type Branch, branchOf, isBranch, isName, type Name, type Tree } from './axiom-tree.js';
import { abbreviator, stringMarker } from './owl-habits.js';
import { Lines, statementsOf } from './owl-places.js';
import type { PatchContext, Patcher } from './patcher.js';
import { type Place, placesAmong, sortedBy } from './sorted-place.js';
import { indentAt, removal } from './splices.js';
import { encodable, xmlContent } from './xml-encoding.js';

const RELATIVE_IRI = /\sIRI=["'](?![a-z][a-z\d+.-]*:|&)/i;

export const patchOwlXml: Patcher = (text, { add, remove }, context) => {
  const document = readOwlXml(text, { base: context.base, warn() {} });
  const statements = [...document.statements];
  const [root, firstChild] = xmlElements(text);
  const lines = new Lines(text);
  const writer = new AxiomWriter(text, root, document.prefixes, statements, context);
  const indent = firstChild ? indentAt(text, firstChild.start) : '    ';
  const step = indent.slice(indentAt(text, root.start).length) || '    ';

  const added = add.map((axiom) => ({ axiom }));
  const places =
    statements.length > 0
      ? placesAmong(statements, added, ({ axiom }) => axiomKey(axiom))
      : sortedBy(added, ({ axiom }) => axiomKey(axiom)).map((item) => ({ ...beforeEndTag(text, root), item }));
  const insertions = places.map((place) => {
    const element = writer.lines(branchOf(place.item.axiom), step);
    const encoded = element.map((line) => indent + encodable(line, context.asciiOnly).replaceAll('\n', lines.lineEnd));
    return lines.insert(place, encoded);
  });
  const removals = [...statementsOf(remove, statements)].map((statement) => removal(text, statement));
  return { splices: [...insertions, ...removals], blocks: statements };
};

function beforeEndTag(text: string, { name }: XmlElement): Place {
  const start = text.lastIndexOf(`</${name}`);
  if (start < 0) throw new OntograftError('unwritable', `<${name}/> cannot hold axioms. Give it an end tag.`);
  return { anchor: { start, end: start }, side: 'before' };
}

function lastDatatypeAttribute(statement: string): string | undefined {
  const tag = statement.match(/<(?:[\w.-]+:)?Literal\b[^>]*>/g)?.at(-1);
  return tag && /\sdatatypeIRI=(["']).*?\1/.exec(tag)?.[0];
}

class AxiomWriter {
  /** What the file puts before the name of each element, such as `owl:`. */
  private readonly qualifier: string;
  /** Absent if the file writes no relative IRIs. */
  private readonly base?: Iri;
  private readonly appendsToBase: boolean;
  private readonly abbreviated: (iri: Iri) => string | undefined;
  private readonly stringMark: (literal: Literal) => string;

  constructor(
    text: string,
    root: XmlElement,
    prefixes: Record<string, Iri>,
    statements: Statement[],
    context: PatchContext,
  ) {
    this.qualifier = root.name.slice(0, -unprefixed(root.name).length);
    if (RELATIVE_IRI.test(text)) this.base = root.attributes['xml:base'] ?? context.base;
    this.abbreviated = abbreviator(text, prefixes);
    this.stringMark = stringMarker(text, statements, lastDatatypeAttribute);
    this.appendsToBase = root.attributes['xml:base'] !== undefined;
  }

  lines(tree: Tree, step: string): string[] {
    if (typeof tree === 'number') return [];
    if (isName(tree)) return [this.name(tree)];
    if (!isBranch(tree)) return [this.literal(tree)];
    const attribute = attributeOf(tree);
    const children = [...tree.annotations, ...tree.parts.slice(attribute ? 1 : 0)];
    const content = children.flatMap((child) => this.lines(child, step)).map((line) => step + line);
    return [`<${this.qualifier}${tree.type}${attribute}>`, ...content, `</${this.qualifier}${tree.type}>`];
  }

  private name({ kind, iri }: Name): string {
    if (kind === 'AnonymousIndividual') return `<${this.qualifier}${kind} nodeID=${xmlAttribute(iri.slice(2))}/>`;
    const relative = this.relative(iri);
    const abbreviated = relative ? undefined : this.abbreviated(iri);
    const written = relative ?? abbreviated ?? iri;
    if (kind === 'IRI') return this.element(abbreviated ? 'AbbreviatedIRI' : 'IRI', '', written);
    return `<${this.qualifier}${kind} ${abbreviated ? 'abbreviatedIRI' : 'IRI'}=${xmlAttribute(written)}/>`;
  }

  /** The OWL API cuts `xml:base` off the front. Without that attribute, only a fragment is read alike by all. */
  private relative(iri: Iri): string | undefined {
    if (this.base === undefined || !iri.startsWith(this.base)) return undefined;
    const rest = iri.slice(this.base.length);
    const readsBack = rest.startsWith('#') || (this.appendsToBase && /^[^.]/.test(rest) && !isAbsolute(rest));
    return readsBack ? rest : undefined;
  }

  private literal(literal: Literal): string {
    const language = literal.language ? ` xml:lang=${xmlAttribute(literal.language)}` : '';
    const datatype = literal.datatype ? ` datatypeIRI=${xmlAttribute(literal.datatype)}` : this.stringMark(literal);
    return this.element('Literal', language + datatype, literal.value);
  }

  private element(name: string, attributes: string, content: string): string {
    return `<${this.qualifier}${name}${attributes}>${xmlContent(content)}</${this.qualifier}${name}>`;
  }
}

/** A cardinality or a facet is an attribute in place of a first child. */
function attributeOf({ type, parts: [first] }: Branch): string {
  if (typeof first === 'number') return ` cardinality="${first}"`;
  return type === 'FacetRestriction' && isName(first) ? ` facet=${xmlAttribute(first.iri)}` : '';
}
