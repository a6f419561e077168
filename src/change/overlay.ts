import { ancestors, descendants, type Links } from '../hierarchy/graph.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import type { Existential, Iri } from '../owl/expressions.js';
import { Manchester, quotedLabel } from '../owl/manchester.js';
import { axiomsAt } from '../owl/axiom-table.js';
import { type StatedAxiom, toldLinks } from '../owl/stated-axioms.js';
import { entry, unique } from '../runtime/collections.js';
import type { Draft } from './draft.js';

/** The hierarchy as a draft would leave it, before redundant links go. New classes are numbered after the others. */
export class Overlay implements Links {
  /** The nodes that the draft gives links. */
  readonly placed: number[];
  readonly manchester = new Manchester((iri) => quotedLabel(this.label(iri)));
  private readonly numbers: Map<Iri, number>;
  private readonly extra = { parents: new Map<number, number[]>(), children: new Map<number, number[]>() };
  private readonly restrictions = new Map<number, Existential[]>();

  constructor(
    readonly snapshot: Snapshot,
    readonly draft: Draft,
  ) {
    this.numbers = new Map(draft.classes.map(({ iri }, position) => [iri, snapshot.classes.length + position]));
    this.placed = draft.links.map(({ iri }) => this.node(iri));
    for (const { iri, parents, restrictions, children } of draft.links) {
      entry(this.restrictions, this.node(iri), () => []).push(...restrictions);
      for (const parent of parents) this.link(iri, parent);
      for (const child of children) this.link(child, iri);
    }
  }

  newParents(node: number): readonly number[] {
    return this.extra.parents.get(node) ?? [];
  }

  newRestrictions(node: number): Existential[] {
    return this.restrictions.get(node) ?? [];
  }

  parents(node: number): readonly number[] {
    return [...this.snapshot.named.parents(node), ...this.newParents(node)];
  }

  children(node: number): readonly number[] {
    return [...this.snapshot.named.children(node), ...(this.extra.children.get(node) ?? [])];
  }

  node(iri: Iri): number {
    return this.numbers.get(iri) ?? this.snapshot.nodeOf[this.snapshot.classNumber(iri) ?? -1];
  }

  isNew(node: number): boolean {
    return node >= this.snapshot.classes.length;
  }

  /** Those of all the classes in a node. */
  iris(node: number): Iri[] {
    const { classes } = this.snapshot;
    if (this.isNew(node)) return [this.draft.classes[node - classes.length].iri];
    return this.snapshot.members(node).map((member) => classes[member].iri);
  }

  label(iri: Iri): string {
    const number = this.numbers.get(iri);
    return number === undefined
      ? this.snapshot.label(iri)
      : this.draft.classes[number - this.snapshot.classes.length].label;
  }

  /** The classes that gain ancestors. */
  affected(): number[] {
    return unique([...this.placed, ...descendants(this, ...this.placed)]);
  }

  lineage(node: number): Set<number> {
    return ancestors(this, node).add(node);
  }

  /** The axioms of the ontology that put one node directly under another. */
  axiomsLinking(child: number, parent: number): StatedAxiom[] {
    const [lower, upper] = [this.iris(child), this.iris(parent)];
    const positions = unique([...lower, ...upper].flatMap((iri) => this.snapshot.axiomPositions(iri)));
    return axiomsAt(this.snapshot.facts.axioms, positions).filter((axiom) =>
      toldLinks(axiom).some(([from, to]) => lower.includes(from as Iri) && upper.includes(to as Iri)),
    );
  }

  /** The axioms along a shortest way of one step or more, up from one node to another. */
  explain(from: number, to: number): string[] {
    const cameFrom = new Map(this.parents(from).map((parent) => [parent, from]));
    for (const node of cameFrom.keys())
      for (const parent of this.parents(node)) if (!cameFrom.has(parent)) cameFrom.set(parent, node);
    const steps: string[] = [];
    for (let upper = to; steps.length === 0 || upper !== from; upper = cameFrom.get(upper)!) {
      const lower = cameFrom.get(upper)!;
      const proposed = { type: 'SubClassOf', subClass: this.iris(lower)[0], superClass: this.iris(upper)[0] } as const;
      const [stated] = this.axiomsLinking(lower, upper);
      steps.unshift(stated ? this.manchester.axiom(stated) : `${this.manchester.axiom(proposed)} (new)`);
    }
    return steps;
  }

  private link(child: Iri, parent: Iri): void {
    const [lower, upper] = [this.node(child), this.node(parent)];
    entry(this.extra.parents, lower, () => []).push(upper);
    entry(this.extra.children, upper, () => []).push(lower);
  }
}
