/** The Edge-Bi-encoder's search and enrichment: sections 4.1.2 and 4.2.2 of Dong et al. (2024). */
import { type Edge, edgeCatalogue, NULL } from '../../hierarchy/edges.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import { View } from '../../hierarchy/view.js';
import type { Encoder } from '../../models/encoder.js';
import { encodeCached } from '../../models/vector-cache.js';
import { VectorIndex } from '../../models/vector-index.js';
import { cosine } from '../../models/vectors.js';
import { bestFirst, topPositions } from '../../runtime/collections.js';
import type { Query } from '../ranker/evidence.js';
import type { Resources } from '../resources.js';
import { allowsEdge, distinctEdges, edgeKey, enrichEdge } from './edge-search.js';
import { edgeInput, mentionInput } from './inputs.js';
import type { ScoredEdge } from './ranking.js';

/** Enrichment can leave the catalogue, by thousands of edges under a large class. So many of them are encoded. */
const UNLISTED_EDGES = 16;

export class EdgeBiEncoder {
  private readonly rows: Map<number, number>;

  private constructor(
    snapshot: Snapshot,
    private readonly towers: Record<'mention' | 'edge', Encoder>,
    private readonly edges: Edge[],
    private readonly index: VectorIndex,
  ) {
    this.rows = new Map(edges.map((edge, row) => [edgeKey(snapshot, edge), row]));
  }

  /** Indexes the catalogue, and a leaf edge for every class. */
  static async build(
    snapshot: Snapshot,
    towers: Record<'mention' | 'edge', Encoder>,
    { cache, onProgress }: Resources,
  ): Promise<EdgeBiEncoder> {
    const leafEdges = snapshot.nodes.map((parent) => ({ parent, child: NULL }));
    const edges = distinctEdges(new View(snapshot), [...edgeCatalogue(snapshot), ...leafEdges]);
    const inputs = edges.map((edge) => edgeInput(snapshot, edge));
    const index = await VectorIndex.build(await encodeCached(towers.edge, cache, inputs, onProgress));
    return new EdgeBiEncoder(snapshot, towers, edges, index);
  }

  /** Enriches the nearest `count / 2` edges. Gives all that it found, best first, with cosines for scores. */
  async search({ request, view }: Query, count: number, unlistedEdges = UNLISTED_EDGES): Promise<ScoredEdge[]> {
    const { snapshot } = view;
    const [mention] = await this.towers.mention.encode([mentionInput(request)]);
    const cosines = await this.index.cosines(mention);
    // The shift makes every allowed edge's score positive.
    const allowed = cosines.map((value, row) => (allowsEdge(view, this.edges[row]) ? value + 2 : 0));
    // Restrictions are listed apart, so they must not crowd named parents out.
    const named = allowed.map((value, row) => (snapshot.isNamed(this.edges[row].parent) ? value : 0));
    const seeds = [allowed, named].flatMap((scores) => topPositions(scores, Math.ceil(count / 2)));
    const enriched = distinctEdges(
      view,
      seeds.flatMap((row) => [...enrichEdge(view, this.edges[row])]),
    );

    const rowOf = (edge: Edge) => this.rows.get(edgeKey(snapshot, edge));
    const listed = enriched.filter((edge) => rowOf(edge) !== undefined);
    const unlisted = enriched.filter((edge) => rowOf(edge) === undefined).slice(0, unlistedEdges);
    const vectors = await this.towers.edge.encode(unlisted.map((edge) => edgeInput(snapshot, edge)));
    return bestFirst([
      ...listed.map((edge) => ({ ...edge, score: cosines[rowOf(edge)!] })),
      ...unlisted.map((edge, row) => ({ ...edge, score: cosine(mention, vectors[row]) })),
    ]);
  }
}
