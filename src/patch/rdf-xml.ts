import type { Iri } from '../owl/expressions.js';
import { escapeIri } from '../owl/turtle-terms.js';
import { unprefixed } from '../syntax/xml.js';
import type { Patcher, Splice } from './patcher.js';
import { pastComment, patchRdf } from './rdf.js';
import { type NodeElement, RdfXmlOutline, type Scope, startTagOf, type XmlProperty } from './rdf-xml-outline.js';
import { RdfXmlWriter } from './rdf-xml-writer.js';
import { indentAt, insertion, lineEndOf, removal } from './splices.js';
import { NOT_ASCII } from './xml-encoding.js';

const COMMENT = /<!--(?:[^-]|-(?!-))*-->/g;

export const patchRdfXml: Patcher = (text, change, { base, asciiOnly }) => {
  const outline = new RdfXmlOutline(text, base);
  const lineEnd = lineEndOf(text);
  const step = stepIn(text, outline.nodes) ?? '    ';

  function writerIn(scope: Scope): RdfXmlWriter {
    const spellings = scope.base === outline.scope.base ? outline.spellings : new Map<Iri, string>();
    return new RdfXmlWriter({ scope, spellings, step, lineEnd, asciiOnly });
  }

  function rewrite(node: NodeElement, properties: XmlProperty[]): Splice[] {
    const startTag = startTagOf(text, node);
    const margin = indentAt(text, node.start);
    const indent = margin + (stepIn(text, [node]) ?? step);
    const lineOf = (property: XmlProperty) => lineEnd + indent + writerIn(node.scope).property(property, indent);
    const isNew = (property: XmlProperty) => !node.properties.includes(property);
    if (startTag.endsWith('/>')) {
      const content = properties.filter(isNew).map(lineOf).join('');
      return [{ start: node.end - 2, end: node.end, text: `>${content}${lineEnd}${margin}</${node.name}>` }];
    }

    const removed = node.properties.filter((property) => !properties.includes(property));
    const splices = removed.map(({ element }) => removal(text, element!));
    let offset = pastComment(text, node.start + startTag.length, COMMENT);
    for (const property of properties) {
      if (isNew(property)) splices.push(insertion(offset, lineOf(property)));
      else if (property.element) offset = pastComment(text, property.element.end, COMMENT);
    }
    return splices;
  }

  return patchRdf(
    {
      text,
      blocks: outline.nodes,
      origin: outline.contentStart,
      comment: COMMENT,
      inComment(iri) {
        const safe = escapeIri(iri).replaceAll('--', '&#45;&#45;');
        return asciiOnly ? safe.replace(NOT_ASCII, encodeURIComponent) : safe;
      },
      write(subject, properties, neighbour) {
        const isTyped = !neighbour || unprefixed(neighbour.name) !== 'Description';
        return writerIn(outline.scope).node(subject, properties, indentAt(text, neighbour?.start ?? 0), isTyped);
      },
      rewrite,
    },
    change,
  );
};

/** How much further than a node its properties are indented. */
function stepIn(text: string, nodes: NodeElement[]): string | undefined {
  for (const { start, properties } of nodes) {
    const child = properties.at(-1)?.element;
    const step = child && indentAt(text, child.start).slice(indentAt(text, start).length);
    if (step) return step;
  }
  return undefined;
}
