import type { Axiom } from '../owl/axioms.js';
import { type ClassExpression, conjuncts, type Iri } from '../owl/expressions.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import type { Clause } from '../syntax/obo/stanzas.js';
import { translateTerm } from '../syntax/obo/terms.js';
import { Translation } from '../syntax/obo/translation.js';
import { Removals, triplesOf } from './descriptions.js';
import { ClauseWriter, type Line, mergedLines } from './obo-clauses.js';
import { OboFile, type Section } from './obo-file.js';
import type { Patcher, Splice } from './patcher.js';
import { placesAmong, sortedBy } from './sorted-place.js';
import { insertion, lineEndOf } from './splices.js';

/** A term has one of each. All its `intersection_of` lines make one definition. */
const SINGLE_TAGS = ['name', 'namespace', 'def', 'comment', 'intersection_of'];

interface NewStanza {
  id: string;
  body: string;
}

export const patchObo: Patcher = (text, change, context) => {
  const file = new OboFile(text);
  const writer = new ClauseWriter(file.outline.identifiers, context);
  const lineEnd = lineEndOf(text);
  const written = ({ tag, value }: Line) => `${lineEnd}${tag}:${value}`;

  const removed = clausesToRemove(file, change.remove, new Translation(file.outline, { ...context, warn: () => {} }));
  // Each line goes with the break before it, as the last one of a file may have none after it.
  const splices: Splice[] = removed.map(({ start, end }) => ({ start: breakBefore(text, start), end, text: '' }));
  const removedStarts = new Set(removed.map(({ start }) => start));
  const keptIn = (stanza: Section) => file.clausesOf(stanza).filter(({ start }) => !removedStarts.has(start));

  const additions = new Map<Iri, Line[]>();
  for (const axiom of change.add) {
    const [term, lines] = writer.linesOf(axiom);
    const earlier = entry(additions, term, () => []);
    checkSingleTags(writer.id(term), [...file.stanzasOf(term).flatMap(keptIn), ...earlier], lines);
    earlier.push(...lines);
  }

  const firstParents = firstParentsIn(change.add);
  const declared = new Set(change.add.flatMap((axiom) => (axiom.type === 'Declaration' ? axiom.entity.iri : [])));

  /** A new term's own `namespace` line, or else its first parent's. */
  function namespaceOf(term: Iri, visited: Iri[] = []): Line | undefined {
    const stanzas = file.stanzasOf(term);
    const lines = [...stanzas.flatMap(keptIn), ...(additions.get(term) ?? [])];
    const own = lines.find(({ tag }) => tag === 'namespace');
    if (own || stanzas.length > 0 || visited.includes(term)) return own;
    const parent = firstParents.get(term);
    return parent ? namespaceOf(parent, [...visited, term]) : undefined;
  }

  const newStanzas: NewStanza[] = [];
  for (const [term, lines] of sortedBy(additions, ([term]) => writer.id(term))) {
    const [stanza] = file.stanzasOf(term);
    if (stanza) {
      const kept = keptIn(stanza);
      let offset = kept[0].end;
      for (const line of mergedLines<Line | Clause>(kept, lines)) {
        if ('end' in line) offset = line.end;
        else splices.push(insertion(offset, written(line)));
      }
      continue;
    }
    const id = writer.id(term);
    const namespace = declared.has(term) ? namespaceOf(term) : undefined;
    const inherited = namespace && !lines.includes(namespace) ? [namespace] : [];
    const content = mergedLines([{ tag: 'id', value: ` ${id}` }], [...lines, ...inherited]);
    newStanzas.push({ id, body: `[Term]${content.map(written).join('')}` });
  }
  return {
    splices: [...splices, ...stanzaInsertions(text, file, newStanzas)],
    blocks: file.terms.map(({ start, end }) => ({ start, end })),
  };
};

function stanzaInsertions(text: string, file: OboFile, stanzas: NewStanza[]): Splice[] {
  const lineEnd = lineEndOf(text);
  const gap = lineEnd + lineEnd;
  if (file.terms.length === 0) {
    const first = file.sections.at(0);
    return stanzas.map(({ body }) =>
      first ? insertion(first.start, body + gap) : insertion(text.length, lineEnd + body + lineEnd),
    );
  }
  return placesAmong(file.terms, stanzas, ({ id }) => id).map(({ anchor, side, item: { body } }) =>
    side === 'after' ? insertion(file.clausesOf(anchor).at(-1)!.end, gap + body) : insertion(anchor.start, body + gap),
  );
}

function breakBefore(text: string, lineStart: number): number {
  return lineStart - (text.endsWith('\r\n', lineStart) ? 2 : 1);
}

function checkSingleTags(id: string, present: Line[], added: Line[]): void {
  const repeated = added.find(({ tag }) => SINGLE_TAGS.includes(tag) && present.some((line) => line.tag === tag));
  if (repeated) throw new OntograftError('unwritable', `${id} already has ${repeated.tag}, and OBO allows no second.`);
}

function firstParentsIn(axioms: Axiom[]): Map<ClassExpression, Iri> {
  const parents = new Map<ClassExpression, Iri>();
  for (const axiom of axioms) {
    if (axiom.type !== 'SubClassOf' && axiom.type !== 'EquivalentClasses') continue;
    const [term, ...superClasses] = axiom.type === 'SubClassOf' ? [axiom.subClass, axiom.superClass] : axiom.classes;
    const parent = superClasses.flatMap(conjuncts).find((one) => typeof one === 'string');
    if (parent && !parents.has(term)) parents.set(term, parent);
  }
  return parents;
}

/** The reader says what each clause means, so that qualifiers such as `gci_filler` count as they do in a load. */
function clausesToRemove(file: OboFile, axioms: Axiom[], translation: Translation): Clause[] {
  const removals = new Removals(axioms);
  const isRemoved = (term: Iri, clauses: Clause[]) => {
    translateTerm(term, clauses, translation);
    const triples = translation.output.take().flatMap(({ axiom }) => triplesOf(axiom));
    return triples.some((triple) => removals.take(triple));
  };
  const removed = [...removals.subjects].flatMap((term) => {
    const groups = file.stanzasOf(term).flatMap((stanza) => logicalGroups(file.clausesOf(stanza)));
    return groups.filter((clauses) => isRemoved(term, clauses)).flat();
  });
  removals.checkAllTaken("no clause in the term's stanza states it. Remove it in an editor.");
  return removed;
}

/** The clauses of each axiom that links a term to others. */
function logicalGroups(clauses: Clause[]): Clause[][] {
  const tagged = (tag: string) => clauses.filter((clause) => clause.tag === tag);
  const links = ['is_a', 'relationship', 'equivalent_to'].flatMap(tagged);
  return [...links.map((link) => [link]), tagged('intersection_of'), tagged('union_of')];
}
