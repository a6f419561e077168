import type { Case } from '../evaluate/cases.js';
import { Snapshot } from '../hierarchy/snapshot.js';
import type { Perceptron } from '../models/perceptron.js';
import type { Facts } from '../owl/facts.js';
import type { Example } from '../placement/learning/training.js';
import { ADAPTATION_EPISODES, phrasebookOf } from '../placement/ranker/adaptation.js';
import { type Episode, queryOf, sampleEpisodes, synonymEpisodes } from '../placement/ranker/episodes.js';
import { gatherEvidence } from '../placement/ranker/evidence.js';
import type { Knowledge } from '../placement/ranker/knowledge.js';
import { Ranker } from '../placement/ranker/ranker.js';
import { exampleOf, Lessons } from '../placement/ranker/lessons.js';
import { parentTable } from '../placement/ranker/parents.js';
import { firstPass, rivalTable } from '../placement/ranker/rivals.js';
import type { Resources } from '../placement/resources.js';
import { Semantics } from '../placement/search/semantics.js';
import { Random } from '../runtime/random.js';

const MAX_CASES = 700;
const UNSEEN_EPISODES = 1_000;
/** How often the second pass is shown a first pass that has not adapted, as it is while a server starts. */
const UNADAPTED_SHARE = 0.15;

interface Episodes {
  /** Hidden classes, as adaptation draws them. */
  practice: Episode[];
  /** Other hidden classes. */
  unseen: Episode[];
  synonyms: Episode[];
  /** Real new terms, each with its definition and without. */
  real: Episode[];
}

/** One ontology's part in fitting the shipped weights. */
export class Material {
  private constructor(
    private readonly knowledge: Knowledge,
    private readonly semantics: Semantics | undefined,
    private readonly episodes: Episodes,
  ) {}

  static async of(facts: Facts, cases: Case[], resources: Resources): Promise<Material> {
    const synonyms = synonymEpisodes(new Snapshot(facts));
    const snapshot = new Snapshot(synonyms.facts);
    const ranker = new Ranker(snapshot, resources);
    const knowledge = await ranker.knowledge.result();
    const episodes = {
      practice: sampleEpisodes(knowledge, ADAPTATION_EPISODES),
      unseen: sampleEpisodes(knowledge, UNSEEN_EPISODES, 2),
      synonyms: synonyms.episodes,
      real: new Random(1)
        .shuffled(cases)
        .slice(0, MAX_CASES)
        .flatMap((known) => episodesOf(known, snapshot)),
    };

    const encoder = await resources.encoder.result();
    const phrasebook = encoder && (await phrasebookOf(Object.values(episodes).flat(), encoder, resources));
    const semantics =
      phrasebook && (await Semantics.from(phrasebook).with(snapshot.classes, (await ranker.classVectors.result())!));
    return new Material(knowledge, semantics, episodes);
  }

  lessons(kinds: (keyof Episodes)[], parentNetwork?: Perceptron): Promise<Lessons> {
    return new Lessons().learn(
      kinds.flatMap((kind) => this.episodes[kind]),
      this.knowledge,
      this.semantics,
      parentNetwork,
    );
  }

  /** The second pass must learn how far to trust the first, so it sees terms that the first was not trained on. */
  async rivalExamples(kind: 'real' | 'unseen', shipped: Perceptron, adapted: Perceptron): Promise<Example[]> {
    const examples = [];
    const random = new Random(1);
    for (const episode of this.episodes[kind]) {
      const evidence = await gatherEvidence(queryOf(episode, this.knowledge), this.knowledge, this.semantics);
      const contenders = await firstPass(
        parentTable(evidence),
        shipped,
        random.chance(UNADAPTED_SHARE) ? shipped : adapted,
      );
      examples.push(exampleOf(rivalTable(evidence, contenders), ({ node }) => episode.parents.includes(node)));
    }
    return examples;
  }
}

function episodesOf({ request: { label, definition }, gold }: Case, snapshot: Snapshot): Episode[] {
  const nodes = (iris: string[]) => iris.flatMap((iri) => snapshot.nodeOf[snapshot.classNumber(iri) ?? -1] ?? []);
  const known = {
    hidden: [],
    parents: nodes(gold.parents),
    children: nodes(gold.children),
    restrictions: gold.restrictions,
  };
  return [{ label }, ...(definition ? [{ label, definition }] : [])].map((request) => ({ request, ...known }));
}
