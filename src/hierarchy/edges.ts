import type { CatalogueEdge } from '../protocol/ontology.js';
import type { Concept } from '../protocol/placement.js';
import type { Links } from './graph.js';
import type { Snapshot } from './snapshot.js';

/** The child of a leaf edge. */
export const NULL = -1;

export interface Edge {
  parent: number;
  child: number;
}

/** Named and complex links as one relation. */
export function allLinks(named: Links, complex: Links): Links {
  return {
    parents: (node) => [...named.parents(node), ...complex.parents(node)],
    children: (node) => [...named.children(node), ...complex.children(node)],
  };
}

/** Every one-hop and two-hop edge. A pair that is both is listed once, with one hop. */
export function* edgeCatalogue(snapshot: Snapshot): Generator<Edge & { hops: 1 | 2 }> {
  const links = allLinks(snapshot.named, snapshot.complex);
  const below = (concept: number) => {
    const isLeaf = snapshot.isNamed(concept) && snapshot.named.children(concept).length === 0;
    return isLeaf ? [...links.children(concept), NULL] : links.children(concept);
  };
  for (let parent = 0; parent < snapshot.conceptCount; parent++) {
    if (!snapshot.isLive(parent)) continue;
    const children = below(parent);
    for (const child of children) yield { parent, child, hops: 1 };

    const listed = new Set([parent, ...children]);
    for (const middle of children) {
      if (middle === NULL || !snapshot.isNamed(middle)) continue;
      for (const child of below(middle)) {
        if (!listed.has(child)) yield { parent, child, hops: 2 };
        listed.add(child);
      }
    }
  }
}

/** The catalogue as users see it. Edges share the object for each concept. */
export function* edgesOf(snapshot: Snapshot): Generator<CatalogueEdge> {
  const concepts = new Array<Concept | undefined>(snapshot.conceptCount).fill(undefined);
  const concept = (number: number) => (concepts[number] ??= snapshot.concept(number));
  for (const { parent, child, hops } of edgeCatalogue(snapshot)) {
    yield { parent: concept(parent), child: child === NULL ? null : concept(child), hops };
  }
}
