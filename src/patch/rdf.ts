/** What patching Turtle and RDF/XML have in common: which blocks change, and where new ones go. */
import type { Axiom } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';
import { OWL, SKOS, XSD } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import type { Span } from '../syntax/owl-document.js';
import { objectOf, type Property, RDF_TYPE, Removals, type Triple, triplesOf, unwritable } from './descriptions.js';
import type { AxiomChange, Patch, Splice } from './patcher.js';
import { iriKey, mergedProperties } from './rdf-order.js';
import { placesAmong, sortedBy } from './sorted-place.js';
import { indentAt, insertion, lineEndOf, removal, startOfLine } from './splices.js';

export interface WrittenProperty extends Property {
  /** Why it cannot be taken out, if so. */
  obstacle?: () => string | undefined;
}

/** A top-level statement or element. */
export interface Block extends Span {
  subject?: Iri;
  properties: WrittenProperty[];
}

export interface RdfLayout<Written extends Block> {
  text: string;
  blocks: Written[];
  /** Where the first block of an empty file goes. */
  origin: number;
  /** A global pattern for one comment. */
  comment: RegExp;
  /** An IRI as a comment can hold it. */
  inComment(iri: Iri): string;
  /** A new block, laid out like its neighbour. */
  write(subject: Iri, properties: Property[], neighbour?: Written): string;
  /** Gives a block these properties: those of its own that stay, in their order, with new ones among them. */
  rewrite(block: Written, properties: Property[]): Splice[];
}

interface NewBlock {
  subject: Iri;
  properties: Property[];
}

const NOT_FOUND =
  'the file does not state it at the top level, or states it through a labelled blank node. Remove it in an editor.';

export function patchRdf<Written extends Block>(layout: RdfLayout<Written>, change: AxiomChange): Patch {
  const { text, blocks } = layout;
  const removals = new Removals(change.remove);
  const additions = additionsBySubject(change.add, writesStringDatatype(blocks));
  const homes = homesOf(blocks);
  const splices: Splice[] = [];
  const survivors: Written[] = [];

  for (const block of blocks) {
    const { subject, properties } = block;
    const kept = keptProperties(block, removals);
    const added = (subject && homes.get(subject) === block && additions.get(subject)) || [];
    const isChanged = added.length > 0 || kept.length < properties.length;
    if (isChanged && kept.length + added.length === 0) {
      splices.push(removalWithBlankLines(text, block));
      continue;
    }
    survivors.push(block);
    if (isChanged) splices.push(...layout.rewrite(block, mergedProperties(kept, added)));
  }
  removals.checkAllTaken(NOT_FOUND);

  const homeless = [...additions]
    .filter(([subject]) => !homes.has(subject))
    .map(([subject, properties]) => ({ subject, properties: mergedProperties([], properties) }));
  return {
    splices: [...splices, ...newBlocks({ ...layout, blocks: survivors }, homeless)],
    blocks: blocks.map(({ start, end }) => ({ start, end })),
  };
}

/** The end of the line, if no more than a comment follows an offset on it. Otherwise the offset. */
export function pastComment(text: string, offset: number, comment: RegExp): number {
  const rest = new RegExp(String.raw`[ \t]*(?:${comment.source})?[ \t]*(?=[\r\n]|$)`, 'y');
  rest.lastIndex = offset;
  return rest.test(text) ? rest.lastIndex : offset;
}

function additionsBySubject(axioms: Axiom[], typesStrings: boolean): Map<Iri, Property[]> {
  const additions = new Map<Iri, Property[]>();
  for (const axiom of axioms) {
    if (axiom.annotations?.length) throw unwritable(axiom, 'annotations on a new axiom are not supported.');
    for (const { subject, predicate, object } of triplesOf(axiom)) {
      const isString = typeof object !== 'string' && 'value' in object && !object.language && !object.datatype;
      const written = isString && typesStrings ? { ...object, datatype: `${XSD}string` } : object;
      entry(additions, subject, () => []).push({ predicate, object: written });
    }
  }
  return additions;
}

function writesStringDatatype(blocks: Block[]): boolean {
  let majority = 0;
  for (const { object } of blocks.flatMap((block) => block.properties)) {
    if (typeof object === 'string' || !('value' in object) || object.language) continue;
    if (object.datatype === `${XSD}string`) majority++;
    else if (!object.datatype) majority--;
  }
  return majority > 0;
}

/** Of the blocks about each subject, the first that gives its type, or else the first. */
function homesOf(blocks: Block[]): Map<Iri | undefined, Block> {
  const typed = blocks.filter((block) => objectOf(block.properties, RDF_TYPE));
  return new Map([...typed, ...blocks].reverse().map((block) => [block.subject, block]));
}

function keptProperties({ subject, properties }: Block, removals: Removals): Property[] {
  const annotated = annotatedTriple(properties);
  if (annotated && removals.axiomOf(annotated)) return [];
  if (!subject) return properties;
  return properties.filter(({ predicate, object, obstacle }) => {
    const axiom = removals.take({ subject, predicate, object });
    const reason = axiom && obstacle?.();
    if (reason) throw unwritable(axiom, reason);
    return !axiom;
  });
}

/** The triple that an owl:Axiom annotates. */
function annotatedTriple(properties: Property[]): Triple | undefined {
  const subject = objectOf(properties, `${OWL}annotatedSource`);
  if (typeof subject !== 'string') return undefined;
  const predicate = objectOf(properties, `${OWL}annotatedProperty`);
  const object = objectOf(properties, `${OWL}annotatedTarget`);
  return typeof predicate === 'string' && object ? { subject, predicate, object } : undefined;
}

function removalWithBlankLines(text: string, block: Span): Splice {
  const splice = removal(text, block);
  if (splice.end === block.end) return splice;
  while (splice.start > 0) {
    const previous = startOfLine(text, splice.start - (text.endsWith('\r\n', splice.start) ? 2 : 1));
    if (text.slice(previous, splice.start).trim() !== '') break;
    splice.start = previous;
  }
  return splice;
}

/** The positions of the blocks among which a new class or concept belongs. */
function peersIn(blocks: Block[]): number[] {
  const homes = new Set(homesOf(blocks).values());
  const named = [...blocks.keys()].filter((position) => blocks[position].subject && homes.has(blocks[position]));
  const ofType = (type: Iri) =>
    named.filter((position) =>
      blocks[position].properties.some(({ predicate, object }) => predicate === RDF_TYPE && object === type),
    );
  const [classes, concepts] = [ofType(`${OWL}Class`), ofType(`${SKOS}Concept`)];
  if (classes.length + concepts.length === 0) return named.slice(-1);
  return classes.length >= concepts.length ? classes : concepts;
}

/** What comes before a block: white space, and then the comment that names its subject, if it has one. */
function preambleOf({ text, blocks, comment }: RdfLayout<Block>, position: number) {
  const { subject, start } = blocks[position];
  const gapStart = blocks[position - 1]?.end ?? 0;
  const gap = text.slice(gapStart, start);
  const last = [...gap.matchAll(comment)].at(-1);
  const headingStart = last?.[0].split(/\s/).includes(subject!) ? last.index : gap.length;
  const space = gap.slice(gap.slice(0, headingStart).trimEnd().length, headingStart).replace(/^[ \t]+/, '');
  return {
    start: gapStart + headingStart,
    space: space || lineEndOf(text) + indentAt(text, start),
    heading: gap.slice(headingStart),
  };
}

function newBlocks<Written extends Block>(layout: RdfLayout<Written>, added: NewBlock[]): Splice[] {
  const { text, blocks, comment } = layout;
  const keyOf = (block: number | NewBlock) =>
    iriKey(typeof block === 'number' ? blocks[block].subject! : block.subject);
  const peers = peersIn(blocks);
  if (peers.length === 0) {
    const lineEnd = lineEndOf(text);
    return sortedBy(added, keyOf).map(({ subject, properties }) =>
      insertion(layout.origin, lineEnd + layout.write(subject, properties) + lineEnd),
    );
  }

  // The first follows a banner, so the last is the better model.
  const model = peers.findLast((position) => preambleOf(layout, position).heading) ?? peers.at(-1)!;
  const { space, heading } = preambleOf(layout, model);
  return placesAmong(peers, added, keyOf).map(({ anchor, side, item: { subject, properties } }) => {
    const written =
      heading.replace(blocks[model].subject!, () => layout.inComment(subject)) +
      layout.write(subject, properties, blocks[anchor]);
    if (side === 'before' && heading) return insertion(preambleOf(layout, anchor).start, written + space);
    // Without headings, a comment above the first block may be about it, and must stay with it.
    let position = side === 'before' && anchor > 0 ? anchor - 1 : anchor;
    // The blank nodes that follow a class belong to it.
    while (blocks[position + 1] && !blocks[position + 1].subject) position++;
    return insertion(pastComment(text, blocks[position].end, comment), space + written);
  });
}
