import { gradient, scoreRows } from '#src/models/perceptron';
import { train } from '#src/placement/learning/training';
import { sampleEpisodes, synonymEpisodes } from '#src/placement/ranker/episodes';
import { Knowledge } from '#src/placement/ranker/knowledge';
import { Lessons } from '#src/placement/ranker/lessons';
import { shippedWeights } from '#src/placement/ranker/weights';
import { Lexicon } from '#src/placement/search/lexicon';
import { PostingsBuilder } from '#src/placement/search/postings';
import { TermIndex } from '#src/placement/search/term-index';
import { abbreviationsIn } from '#src/placement/text/context';
import { wordingOf } from '#src/placement/text/wording';
import { Random } from '#src/runtime/random';
import { EXAMPLE } from './support/files.js';
import { load, snapshotOf } from './support/snapshots.js';

const random = new Random(1);
const values = (length) => Float32Array.from({ length }, () => random.next() - 0.5);

test('the gradient is that of the scores', async () => {
  const network = { first: values(12), biases: values(4), second: values(4), offset: values(1) };
  const rows = values(15);
  const total = async () => (await scoreRows(network, rows)).reduce((sum, score) => sum + score);
  const slopes = await gradient(network, rows, (logits) => logits.map(() => 1));
  for (const [part, weights] of Object.entries(network)) {
    for (const position of weights.keys()) {
      const before = await total();
      weights[position] += 1e-3;
      expect(((await total()) - before) / 1e-3).toBeCloseTo(slopes[part][position], 2);
      weights[position] -= 1e-3;
    }
  }
});

test('training learns probabilities, on features of any scale', async () => {
  const examples = Array.from({ length: 2_000 }, () => ({
    rows: Float32Array.of(100, 150),
    right: [random.chance(0.2), random.chance(0.7)],
  }));
  const network = await train(4, examples, { loss: 'each', epochs: 5, rate: 0.02, decay: 0 });
  const [low, high] = (await scoreRows(network, examples[0].rows)).map((logit) => 1 / (1 + Math.exp(-logit)));
  expect(low).toBeCloseTo(0.2, 1);
  expect(high).toBeCloseTo(0.7, 1);
});

test('an index finds rows that were added later', () => {
  const many = Array.from({ length: 500 }, (_, row) => [0, [1, row + 10]]);
  const postings = (rows) => {
    const builder = new PostingsBuilder();
    for (const row of rows) builder.add(...row);
    return builder.finish();
  };
  const index = new TermIndex().with(postings([...many, [1, [1, 2, 2]]])).with(postings([[2, [2, -3]]]));
  const similarities = new Float32Array(3);
  index.raise(similarities, [2, -3]);
  expect(index.holders(2)).toEqual([1, 2]);
  expect(similarities[2]).toBeCloseTo(1);
  expect([similarities[0] === 0, similarities[1] > 0.5]).toEqual([true, true]);
});

test('a class with very many children is an episode like any other', async () => {
  const dogs = Array.from({ length: 30_000 }, (_, number) => `:dog${number} rdfs:subClassOf :Dog .`);
  const snapshot = await snapshotOf(`:Dog rdfs:subClassOf :Animal . ${dogs.join('\n')}`);
  const episodes = sampleEpisodes(new Knowledge(snapshot, await Lexicon.build(snapshot.classes)), 30_001);
  expect(episodes.find(({ request }) => request.label === 'dog').children.length).toBeGreaterThan(29_000);
});

test.each([
  ['T cell of the skin', 'A lymphocyte that lives in skin.', 'cell', 'lymphocyte'],
  ['ataxia type 2', 'Any cerebellar ataxia caused by a repeat.', 'ataxia', 'cerebellar ataxia'],
  ['wind farms', 'A wind farm is a type of power plant, on land.', 'farm', 'power plant'],
  ['wind farm', 'A farm that is windy.', 'farm', 'farm'],
])('the head noun and genus of "%s"', (label, definition, head, genusText) => {
  expect(wordingOf({ label, definition })).toMatchObject({ head, genusText });
});

test('abbreviations are found with their long forms', () => {
  const text =
    'In late Huntington disease (HD; see below) and (as we said) in heat shock proteins (HSPs), but not (XQ).';
  expect(Object.fromEntries(abbreviationsIn(text))).toEqual({ HD: 'Huntington disease', HSPs: 'heat shock proteins' });
});

test('lessons that were studied apart teach what they do together', async () => {
  const { snapshot } = await load(EXAMPLE);
  const knowledge = new Knowledge(snapshot, await Lexicon.build(snapshot.classes));
  const episodes = [...sampleEpisodes(knowledge, 60), ...synonymEpisodes(snapshot).episodes];
  const weights = shippedWeights('lexical');
  const study = (some) => new Lessons().learn(some, knowledge, undefined, weights.parents);
  const [later, earlier] = [await study(episodes.slice(25)), await study(episodes.slice(0, 25))];
  const adapted = await Lessons.joining([earlier.examples, later.examples]).adapt(weights);
  expect(adapted).toEqual(await (await study(episodes)).adapt(weights));
  expect(adapted.parents).not.toEqual(weights.parents);
});
