/** Patches OWL functional syntax. */
import type { Axiom } from '../owl/axioms.js';
import type { Iri, Literal } from '../owl/expressions.js';
import { type IriWriter, quotedLiteral } from '../owl/functional.js';
import { entry } from '../runtime/collections.js';
import { readFunctional } from '../syntax/functional.js';
import type { Statement } from '../syntax/owl-document.js';
import { axiomKey, branchOf, isBranch, isName, subjectOf, type Tree } from './axiom-tree.js';
import { banner, type Block, blocksOf } from './functional-blocks.js';
import { iriWriter, stringMarker, trailingStringType } from './owl-habits.js';
import { describesIndividual, Lines, statementsOf } from './owl-places.js';
import type { AxiomChange, Patch, PatchContext, Patcher, Splice } from './patcher.js';
import { iriKey } from './rdf-order.js';
import { type Place, placesAmong, sortedBy } from './sorted-place.js';
import { indentAt, removal } from './splices.js';

interface Subject {
  iri: Iri;
  axioms: Axiom[];
}

const CLOSING_BRACKET = /\)(?:\s|#.*(?!.))*$/;

const isDeclaration = ({ type }: Axiom) => type === 'Declaration';

/** Annotations lead in a block, and declarations in a file that has no blocks. */
function keyInBlock(axiom: Axiom): string {
  const group = isDeclaration(axiom) ? 0 : axiom.type === 'AnnotationAssertion' ? 1 : 2;
  return group + axiomKey(axiom);
}

export const patchFunctional: Patcher = (text, change, context) => new FunctionalFile(text, context).patch(change);

class FunctionalFile {
  private readonly lines: Lines;
  private readonly statements: Statement[];
  private readonly blocks: Block[];
  private readonly name: IriWriter;
  private readonly stringMark: (literal: Literal) => string;

  constructor(
    private readonly text: string,
    private readonly context: PatchContext,
  ) {
    const { prefixes, statements } = readFunctional(text, { base: context.base, warn() {} });
    this.lines = new Lines(text);
    this.statements = [...statements];
    this.blocks = blocksOf(text, this.statements);
    this.name = iriWriter(text, prefixes);
    this.stringMark = stringMarker(text, this.statements, trailingStringType);
  }

  patch({ add, remove }: AxiomChange): Patch {
    const declarations = this.listedDeclarations();
    const isListed = (axiom: Axiom) => declarations.length > 0 && isDeclaration(axiom);
    const bySubject = new Map<Iri, Axiom[]>();
    for (const axiom of add.filter((axiom) => !isListed(axiom))) {
      entry(bySubject, subjectOf(axiom)!, () => []).push(axiom);
    }
    const subjects = [...bySubject].map(([iri, axioms]) => ({ iri, axioms: sortedBy(axioms, keyInBlock) }));
    const splices = [
      ...this.among(declarations, add.filter(isListed)),
      ...(this.blocks.length > 0 ? this.inBlocks(subjects) : this.withoutBlocks(subjects)),
      ...this.removals(statementsOf(remove, this.statements), new Set(bySubject.keys())),
    ];
    return { splices, blocks: this.statements };
  }

  /** None if the file keeps each declaration with the axioms on its entity. */
  private listedDeclarations(): Statement[] {
    const declarations = this.statements.filter(({ axiom }) => isDeclaration(axiom));
    const isList = declarations.at(-1) === this.statements[declarations.length - 1];
    return isList || this.blocks.length > 0 ? declarations : [];
  }

  private among(statements: Statement[], axioms: Axiom[]): Splice[] {
    const added = axioms.map((axiom) => ({ axiom }));
    return placesAmong(statements, added, ({ axiom }) => keyInBlock(axiom)).map((place) =>
      this.insert(place, this.written([place.item.axiom])),
    );
  }

  private inBlocks(subjects: Subject[]): Splice[] {
    const blocks = new Map(this.blocks.map((block) => [block.iri, block]));
    const individuals = new Set(
      this.statements.filter(({ axiom }) => describesIndividual([axiom])).map(({ axiom }) => subjectOf(axiom)),
    );
    const isIndividual = ({ iri, axioms }: Subject) => individuals.has(iri) || describesIndividual(axioms);
    const known = subjects.filter(({ iri }) => blocks.has(iri));
    const fresh = subjects.filter(({ iri }) => !blocks.has(iri));
    const classes = fresh.filter((subject) => !isIndividual(subject));
    return [
      ...known.flatMap(({ iri, axioms }) => this.among(blocks.get(iri)!.statements, axioms)),
      ...this.newBlocks('Class', classes),
      ...this.newBlocks('Individual', fresh.filter(isIndividual)),
    ];
  }

  private newBlocks(kind: 'Class' | 'Individual', subjects: Subject[]): Splice[] {
    const key = ({ iri }: Block | Subject) => iriKey(iri);
    const block = ({ iri, axioms }: Subject) => {
      const label = this.context.label(iri)?.replace(/[\r\n]+/g, ' ') ?? this.name(iri);
      return [`# ${kind}: ${this.name(iri)} (${label})`, '', ...this.written(axioms)];
    };
    const peers = this.blocks.filter((peer) => peer.kind === kind);
    if (peers.length > 0 || subjects.length === 0) {
      return placesAmong(peers, subjects, key).map((place) => this.paragraph(place, block(place.item)));
    }
    const anchor = this.blocks.findLast((other) => other.kind !== 'Individual') ?? this.blocks.at(-1)!;
    const section = ['', ...banner(kind), ...sortedBy(subjects, key).flatMap((subject) => ['', ...block(subject)])];
    return [this.paragraph({ anchor, side: 'after' }, section)];
  }

  /** An axiom joins the others on its subject. A new subject goes at the end. */
  private withoutBlocks(subjects: Subject[]): Splice[] {
    const peers = new Map(subjects.map(({ iri }): [Iri | undefined, Statement[]] => [iri, []]));
    for (const statement of this.statements) {
      if (!isDeclaration(statement.axiom)) peers.get(subjectOf(statement.axiom))?.push(statement);
    }
    const isKnown = ({ iri }: Subject) => peers.get(iri)!.length > 0;
    const fresh = subjects.filter((subject) => !isKnown(subject));
    return [
      ...subjects.filter(isKnown).flatMap(({ iri, axioms }) => this.among(peers.get(iri)!, axioms)),
      ...fresh.map(({ axioms }) => this.insert(this.end(), this.written(axioms))),
    ];
  }

  private end(): Place {
    const last = this.statements.at(-1);
    if (last) return { anchor: last, side: 'after' };
    const start = this.text.search(CLOSING_BRACKET);
    return { anchor: { start, end: start + 1 }, side: 'before' };
  }

  /** A block that is left empty loses its comment too. */
  private removals(removed: Set<Statement>, growing: Set<Iri>): Splice[] {
    const emptied = this.blocks.filter(
      ({ iri, statements }) => !growing.has(iri) && statements.every((statement) => removed.has(statement)),
    );
    const headings = emptied.map(({ start }) => {
      const end = this.lines.below({ start, end: start })!;
      return { start: this.blankLineAbove(start), end: this.lines.pastBlanks(end, 1), text: '' };
    });
    return [...headings, ...[...removed].map((statement) => removal(this.text, statement))];
  }

  private blankLineAbove(lineStart: number): number {
    const { lineEnd } = this.lines;
    return this.text.endsWith(lineEnd + lineEnd, lineStart) ? lineStart - lineEnd.length : lineStart;
  }

  private paragraph(place: Place, lines: string[]): Splice {
    const { anchor, side } = place;
    if (side === 'after') return this.insert(place, ['', ...lines]);
    const start = this.blankLineAbove(anchor.start);
    return this.lines.insertAt(start, start < anchor.start ? ['', ...lines] : [...lines, '']);
  }

  private insert(place: Place, lines: string[]): Splice {
    const indent = indentAt(this.text, place.anchor.start);
    const indented = lines.map((line) => indent + line);
    return this.lines.insert(place, indented);
  }

  private written(axioms: Axiom[]): string[] {
    return axioms.map((axiom) => this.write(branchOf(axiom)));
  }

  private write(tree: Tree): string {
    if (typeof tree === 'number') return String(tree);
    if (isName(tree)) return tree.kind === 'AnonymousIndividual' ? tree.iri : this.name(tree.iri);
    if (!isBranch(tree)) return quotedLiteral(tree, this.name) + this.stringMark(tree);
    const parts = [...tree.annotations, ...tree.parts].map((part) =>
      tree.type === 'Declaration' && isName(part) ? `${part.kind}(${this.write(part)})` : this.write(part),
    );
    return tree.type === 'FacetRestriction' ? parts.join(' ') : `${tree.type}(${parts.join(' ')})`;
  }
}
