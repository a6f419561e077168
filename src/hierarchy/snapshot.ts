import { axiomsAt } from '../owl/axiom-table.js';
import type { ClassExpression, Iri } from '../owl/expressions.js';
import type { Facts, NamedClass } from '../owl/facts.js';
import { toFunctional } from '../owl/functional.js';
import { localName, nameFromIri } from '../owl/iri.js';
import { Manchester, quotedLabel } from '../owl/manchester.js';
import type { StatedAxiom } from '../owl/stated-axioms.js';
import { namespaces } from '../owl/vocabulary.js';
import type { Concept } from '../protocol/placement.js';
import { entry, unique } from '../runtime/collections.js';
import { digest, digestOfEach } from '../runtime/digest.js';
import { lazy } from '../runtime/lazy.js';
import { English } from '../verbalise/english.js';
import { adjacency, type Links } from './graph.js';
import { deriveStructure, type Structure } from './structure.js';

/** One revision of an ontology. It never changes, and answers without the store. Concepts are numbered as in `Facts`. */
export class Snapshot implements Structure {
  readonly classes: readonly NamedClass[];
  readonly conceptCount: number;
  readonly nodeOf: Int32Array;
  readonly merged: Map<number, number[]>;
  readonly nodes: number[];
  readonly named: Links;
  readonly complex: Links;
  private readonly isNode: Uint8Array;
  readonly english = new English((iri) => this.distinctLabel(iri));
  readonly manchester = new Manchester((iri) => builtInName(iri) ?? quotedLabel(this.distinctLabel(iri)));

  constructor(
    readonly facts: Facts,
    readonly revision = 1,
  ) {
    this.classes = facts.classes;
    this.conceptCount = facts.classes.length + facts.restrictions.length;
    ({
      nodeOf: this.nodeOf,
      merged: this.merged,
      nodes: this.nodes,
      named: this.named,
      complex: this.complex,
    } = deriveStructure(facts));
    this.isNode = new Uint8Array(facts.classes.length);
    for (const node of this.nodes) this.isNode[node] = 1;
  }

  isNamed(concept: number): boolean {
    return concept < this.classes.length;
  }

  /** Whether the concept can be in an edge: it is not obsolete, nor merged into another's node. */
  isLive(concept: number): boolean {
    if (this.isNamed(concept)) return this.isNode[concept] === 1;
    return this.complex.children(concept).length + this.complex.parents(concept).length > 0;
  }

  classNumber(iri: Iri): number | undefined {
    return this.classNumbers().get(iri);
  }

  expression(concept: number): ClassExpression {
    return this.isNamed(concept) ? this.classes[concept].iri : this.facts.restrictions[concept - this.classes.length];
  }

  concept(concept: number): Concept {
    if (this.isNamed(concept)) return { id: this.classes[concept].iri, label: this.classes[concept].label };
    return entry(this.complexConcepts, concept, () => this.describe(this.expression(concept)));
  }

  describe(expression: ClassExpression): Concept {
    if (typeof expression === 'string') return { id: expression, label: this.label(expression) };
    return { id: toFunctional(expression), label: this.english.phrase(expression) };
  }

  label(iri: Iri): string {
    const number = this.classNumber(iri);
    return number === undefined ? (this.facts.labels.get(iri) ?? nameFromIri(iri)) : this.classes[number].label;
  }

  /** The class that names a node, then those that are merged into it. */
  members(node: number): number[] {
    return [node, ...(this.merged.get(node) ?? [])];
  }

  /** A class's label and exact synonyms, then those of the classes merged into its node. */
  names(node: number): string[] {
    const members = this.members(node).map((member) => this.classes[member]);
    return unique(members.flatMap(({ label, synonyms }) => [label, ...synonyms]));
  }

  /** The axioms that describe a class. */
  axioms(iri: Iri): StatedAxiom[] {
    return axiomsAt(this.facts.axioms, this.axiomPositions(iri));
  }

  axiomPositions(iri: Iri): readonly number[] {
    return this.axiomsByClass()[this.classNumber(iri) ?? -1] ?? [];
  }

  /** A digest of all that placement depends on, whatever the file and its syntax. */
  readonly fingerprint = lazy(() => {
    const { classes, restrictions, labels } = this.facts;
    return digest(
      digestOfEach(classes, (named, node) => [
        named,
        this.nodeOf[node],
        this.named.parents(node),
        this.complex.parents(node),
      ]),
      digestOfEach(restrictions, (restriction) => toFunctional(restriction)),
      JSON.stringify([...labels].sort()),
    );
  });

  private readonly complexConcepts = new Map<number, Concept>();

  private readonly classNumbers = lazy(() => new Map(this.classes.map(({ iri }, number) => [iri, number])));

  private readonly axiomsByClass = lazy(() => adjacency(this.classes.length, this.facts.axioms.subjects));

  private readonly sharedLabels = lazy(() => {
    const seen = new Set<string>();
    const labels = this.classes.filter(({ obsolete }) => !obsolete).map(({ label }) => label);
    return new Set(labels.filter((label) => seen.has(label) || !seen.add(label)));
  });

  /** Classes that share a label would otherwise read the same inside an expression. */
  private distinctLabel(iri: Iri): string {
    const label = this.label(iri);
    if (!this.sharedLabels().has(label) || this.classNumber(iri) === undefined) return label;
    return `${label} [${label === nameFromIri(iri) ? iri : localName(iri)}]`;
  }
}

function builtInName(iri: Iri): string | undefined {
  const prefix = (['owl', 'xsd', 'rdf', 'rdfs'] as const).find((name) => iri.startsWith(namespaces[name]));
  return prefix && `${prefix}:${localName(iri)}`;
}
