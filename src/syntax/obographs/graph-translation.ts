import type { Annotation, Axiom, EntityKind } from '../../owl/axioms.js';
import type { ClassExpression, Iri } from '../../owl/expressions.js';
import { StatementBuffer } from '../obo/statement-buffer.js';
import { chainAxiom } from '../obo/typedefs.js';
import type { ReadContext, Statement } from '../owl-document.js';
import { annotationsOf, iriOf, textAnnotation } from './meta.js';
import type { Edge, Graph, Node } from './schema.js';

const PROPERTY_KINDS = { ANNOTATION: 'AnnotationProperty', OBJECT: 'ObjectProperty', DATA: 'DataProperty' } as const;

function kindOf({ type, propertyType }: Node): EntityKind | undefined {
  if (type === 'CLASS') return 'Class';
  if (type === 'INDIVIDUAL') return 'NamedIndividual';
  return propertyType ? PROPERTY_KINDS[propertyType] : undefined;
}

/** Turns graphs into axioms. What an edge means depends on the kinds of its nodes, which any graph may give. */
export class GraphTranslation {
  private readonly output = new StatementBuffer();
  private readonly kinds = new Map<string, EntityKind>();
  /** Older files do not say of what kind. */
  private readonly properties = new Set<string>();

  constructor(
    private readonly graphs: Graph[],
    private readonly context: ReadContext,
  ) {
    for (const node of graphs.flatMap((graph) => graph.nodes)) {
      const kind = kindOf(node);
      if (node.type === 'PROPERTY') this.properties.add(node.id);
      // A class that is also an individual has the edges of a class.
      if (kind && this.kinds.get(node.id) !== 'Class') this.kinds.set(node.id, kind);
    }
  }

  *statements(ontologyAnnotations: Annotation[]): Generator<Statement> {
    this.output.declareProperties(ontologyAnnotations);
    for (const graph of this.graphs) {
      for (const node of graph.nodes) {
        this.addNode(node);
        yield* this.output.take();
      }
      for (const edge of graph.edges) this.output.add(this.edgeAxiom(edge), annotationsOf(edge.meta));
      this.addEquivalences(graph);
      this.addDefinitions(graph);
      this.addPropertyAxioms(graph);
      yield* this.output.take();
    }
  }

  private addNode(node: Node): void {
    const iri = iriOf(node.id);
    const kind = kindOf(node);
    if (kind) this.output.declare(kind, iri);
    if (node.lbl) this.output.annotate(iri, textAnnotation('name', node.lbl));
    for (const annotation of annotationsOf(node.meta)) this.output.annotate(iri, annotation);
  }

  private edgeAxiom({ sub, pred, obj }: Edge): Axiom {
    switch (pred) {
      case 'is_a':
      case 'subPropertyOf':
        return this.subsumption(sub, obj, pred === 'is_a' && !this.properties.has(sub) ? 'Class' : 'ObjectProperty');
      case 'inverseOf':
        return { type: 'InverseObjectProperties', property: this.relation(sub), inverse: this.relation(obj) };
      case 'type':
        return { type: 'ClassAssertion', class: this.class(obj), individual: this.individual(sub) };
    }
    if (this.kinds.get(pred) === 'AnnotationProperty') {
      return { type: 'AnnotationAssertion', property: iriOf(pred), subject: iriOf(sub), value: iriOf(obj) };
    }
    const property = this.relation(pred);
    if (this.kinds.get(sub) === 'NamedIndividual') {
      return { type: 'ObjectPropertyAssertion', property, subject: iriOf(sub), value: this.individual(obj) };
    }
    return { type: 'SubClassOf', subClass: this.class(sub), superClass: this.existential(pred, obj) };
  }

  private subsumption(child: string, parent: string, defaultKind: EntityKind): Axiom {
    const kind = this.kinds.get(child) ?? this.kinds.get(parent) ?? defaultKind;
    if (kind !== 'ObjectProperty' && kind !== 'DataProperty' && kind !== 'AnnotationProperty') {
      return { type: 'SubClassOf', subClass: this.class(child), superClass: this.class(parent) };
    }
    const subProperty = this.output.declare(kind, iriOf(child));
    const superProperty = this.output.declare(kind, iriOf(parent));
    return { type: `Sub${kind}Of`, subProperty, superProperty };
  }

  private addEquivalences(graph: Graph): void {
    for (const { nodeIds, meta } of graph.equivalentNodesSets) {
      if (nodeIds.length < 2) continue;
      this.output.add({ type: 'EquivalentClasses', classes: nodeIds.map((id) => this.class(id)) }, annotationsOf(meta));
    }
  }

  private addDefinitions(graph: Graph): void {
    for (const { definedClassId, genusIds, restrictions, meta } of graph.logicalDefinitionAxioms) {
      const known = restrictions.filter((restriction) => restriction !== null);
      const operands = [
        ...genusIds.map((id) => this.class(id)),
        ...known.map(({ propertyId, fillerId }) => this.existential(propertyId, fillerId)),
      ];
      // A writer puts null for a conjunct that the format cannot hold. The rest would define another class.
      if (known.length < restrictions.length || operands.length === 0) {
        this.context.warn(`The logical definition of ${definedClassId} is incomplete, and is left out.`, 0);
        continue;
      }
      const definition: ClassExpression =
        operands.length === 1 ? operands[0] : { type: 'ObjectIntersectionOf', operands };
      this.output.add(
        { type: 'EquivalentClasses', classes: [this.class(definedClassId), definition] },
        annotationsOf(meta),
      );
    }
  }

  private addPropertyAxioms(graph: Graph): void {
    for (const { predicateId, domainClassIds, rangeClassIds, allValuesFromEdges, meta } of graph.domainRangeAxioms) {
      const property = this.relation(predicateId);
      const annotations = annotationsOf(meta);
      for (const id of domainClassIds) {
        this.output.add({ type: 'ObjectPropertyDomain', property, domain: this.class(id) }, annotations);
      }
      for (const id of rangeClassIds) {
        this.output.add({ type: 'ObjectPropertyRange', property, range: this.class(id) }, annotations);
      }
      for (const edge of allValuesFromEdges) {
        const superClass = { type: 'ObjectAllValuesFrom', property, filler: this.class(edge.obj) } as const;
        this.output.add({ type: 'SubClassOf', subClass: this.class(edge.sub), superClass }, annotationsOf(edge.meta));
      }
    }
    for (const { predicateId, chainPredicateIds, meta } of graph.propertyChainAxioms) {
      const chain = chainPredicateIds.map((id) => this.relation(id));
      this.output.add(chainAxiom(chain, this.relation(predicateId)), annotationsOf(meta));
    }
  }

  private existential(relation: string, filler: string): ClassExpression {
    return { type: 'ObjectSomeValuesFrom', property: this.relation(relation), filler: this.class(filler) };
  }

  private class(id: string): Iri {
    return this.output.declare('Class', iriOf(id));
  }

  private relation(id: string): Iri {
    return this.output.declare('ObjectProperty', iriOf(id));
  }

  private individual(id: string): Iri {
    return this.output.declare('NamedIndividual', iriOf(id));
  }
}
