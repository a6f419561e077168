/** The methods of Dong et al. (2024) that need no language model. */
import type { Snapshot } from '../../hierarchy/snapshot.js';
import { encodeCached } from '../../models/vector-cache.js';
import type { MethodName, PlacementOptions } from '../../protocol/placement.js';
import { bestFirst } from '../../runtime/collections.js';
import { OntograftError } from '../../runtime/errors.js';
import { lazy } from '../../runtime/lazy.js';
import { Task } from '../../runtime/task.js';
import { sigmoid } from '../learning/probability.js';
import type { Answer, Method } from '../method.js';
import type { Query } from '../ranker/evidence.js';
import type { Resources } from '../resources.js';
import { EdgeBiEncoder } from './bi-encoder.js';
import { type ConceptSearch, fixedEmbeddings, invertedIndex } from './concept-search.js';
import { crossInput } from './inputs.js';
import { rankByPaper, rankingOfEdges, type ScoredEdge } from './ranking.js';

export const CROSS_ENCODER_CANDIDATES = 50;

const REASONS = {
  'bi-encoder': 'its edge is among the nearest to the term',
  'cross-encoder': 'its edge was scored against the term',
};

export function paperMethods(
  snapshot: Snapshot,
  resources: Resources,
): Record<Exclude<MethodName, 'learned' | 'llm'>, Method> {
  const index = lazy(() => invertedIndex(snapshot));
  const embeddings = new Task(async () => {
    const encoder = await resources.encoder.result();
    if (!encoder) throw new OntograftError('model-unavailable', 'The embedding method needs a model.');
    return fixedEmbeddings(snapshot, encoder, (texts) =>
      encodeCached(encoder, resources.cache, texts, resources.onProgress),
    );
  });
  const pipeline = new Task(async () => {
    const trained = await resources.trained.result();
    if (!trained?.has('edge-cross')) {
      const advice = 'Make one with "ontograft train ONTOLOGY --recipe paper", and give its folder as --model.';
      throw new OntograftError('model-unavailable', `This method needs a trained model. ${advice}`);
    }
    const towers = { mention: await trained.network('mention'), edge: await trained.network('edge') };
    return { trained, biEncoder: await EdgeBiEncoder.build(snapshot, towers, resources) };
  });

  async function byConcepts(search: ConceptSearch, { request, view }: Query, options: PlacementOptions) {
    return rankByPaper(view, await search.similarities(request.label), options);
  }
  const lexical: Method['lexical'] = async (query, options) => ({
    method: 'index',
    usedEncoder: false,
    ...(await byConcepts(index(), query, options)),
  });
  const byEdges = (method: keyof typeof REASONS, edges: ScoredEdge[], options: PlacementOptions): Answer => ({
    method,
    usedEncoder: true,
    ...rankingOfEdges(snapshot, edges, options, () => REASONS[method]),
  });
  /** Until what a method needs is there, it answers from words. */
  const needing = <Needed>(needs: Task<Needed>, best: (needed: Needed) => Method['best']): Method => ({
    needs,
    lexical,
    best: (...call) => (needs.value ? best(needs.value) : (lexical as Method['best']))(...call),
  });

  return {
    index: { lexical, best: lexical },
    embedding: needing(embeddings, (search) => async (query, options) => ({
      method: 'embedding',
      usedEncoder: true,
      ...(await byConcepts(search, query, options)),
    })),
    'bi-encoder': needing(
      pipeline,
      ({ biEncoder }) =>
        async (query, options) =>
          byEdges('bi-encoder', await biEncoder.search(query, options.top), options),
    ),
    'cross-encoder': needing(pipeline, ({ biEncoder, trained }) => async (query, options, { onSearched }) => {
      const { candidates = Math.max(CROSS_ENCODER_CANDIDATES, options.top), complexEdges } = options;
      const found = await biEncoder.search(query, candidates);
      onSearched(byEdges('bi-encoder', found, options));
      const isRanked = ({ parent }: ScoredEdge) => complexEdges || snapshot.isNamed(parent);
      const restrictions = found.filter((edge) => !isRanked(edge)).slice(0, options.top);
      const edges = [...found.filter(isRanked).slice(0, candidates), ...restrictions];
      const crossEncoder = await trained.network('edge-cross');
      const logits = await crossEncoder.outputs(edges.map((edge) => crossInput(query.request, snapshot, edge)));
      const scored = edges.map((edge, row) => ({ ...edge, score: sigmoid(logits[row][0]) }));
      return byEdges('cross-encoder', bestFirst(scored), options);
    }),
  };
}
