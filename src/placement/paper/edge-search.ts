/** Edge formation and enrichment: section 4.2 of Dong et al. (2024). */
import { allLinks, type Edge, NULL } from '../../hierarchy/edges.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { View } from '../../hierarchy/view.js';

/** The one-hop edges that hold a seed, the two-hop edges that pass through it, and its leaf edge. */
export function* formEdges(view: View, seed: number): Generator<Edge> {
  const links = allLinks(view.named, view.complex);
  const children = links.children(seed);
  for (const parent of links.parents(seed)) {
    yield { parent, child: seed };
    for (const child of children) yield { parent, child };
  }
  for (const child of [...children, NULL]) yield { parent: seed, child };
}

/** An edge with its parent moved one hop up, its child one hop down, or both; and the leaf edge of each parent. */
export function* enrichEdge(view: View, edge: Edge): Generator<Edge> {
  const links = allLinks(view.named, view.complex);
  const children = edge.child === NULL ? [NULL] : [edge.child, ...links.children(edge.child), NULL];
  for (const parent of [edge.parent, ...links.parents(edge.parent)]) {
    for (const child of children) yield { parent, child };
  }
}

/** A number that no other edge of the snapshot has. */
export const edgeKey = ({ conceptCount }: Snapshot, { parent, child }: Edge): number =>
  parent * (conceptCount + 1) + child;

export const allowsEdge = (view: View, { parent, child }: Edge): boolean =>
  parent !== child && view.allowsParent(parent) && (child === NULL || view.allowsChild(child));

/** Each edge that the view allows, once. */
export function distinctEdges(view: View, edges: Iterable<Edge>): Edge[] {
  const distinct = new Map<number, Edge>();
  for (const edge of edges) if (allowsEdge(view, edge)) distinct.set(edgeKey(view.snapshot, edge), edge);
  return [...distinct.values()];
}
