/** The process that turns texts into vectors, or into logits. */
import { readFile } from 'node:fs/promises';
import { digest } from '../runtime/digest.js';
import { serve } from '../runtime/remote.js';
import { networkFile, type Pooling } from './model-folder.js';
import { createSession, type InferenceSession, onnxRuntime, type Tensor } from './runtime.js';
import { loadVocabulary, MAX_TOKENS, type Vocabulary } from './tokens.js';
import { quantise } from './vectors.js';

let model: { vocabulary: Vocabulary; session: InferenceSession; pooling: Pooling };

/**
 * Texts run one at a time. A quantised network scales its activations over the whole batch,
 * so in a batch a text's vector would depend on its neighbours.
 */
async function run(text: string): Promise<Float32Array> {
  const { vocabulary, session, pooling } = model;
  const { ids, types } = vocabulary.tokenise(text);
  const feeds: Record<string, Tensor> = {};
  for (const name of session.inputNames) {
    const values = name === 'input_ids' ? ids : name === 'attention_mask' ? ids.map(() => 1) : types;
    feeds[name] = new (onnxRuntime().Tensor)('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
  }
  // An export that pools by itself has this output.
  const output = session.outputNames.find((name) => name === 'sentence_embedding') ?? session.outputNames[0];
  const { data, dims } = (await session.run(feeds, [output]))[output];
  const states = data as Float32Array;
  const width = dims[dims.length - 1];
  const sum = states.slice(0, width);
  for (let start = width; pooling === 'mean' && start < states.length; start += width) {
    for (let axis = 0; axis < width; axis++) sum[axis] += states[start + axis];
  }
  return sum;
}

async function outputs(texts: string[]): Promise<Float32Array[]> {
  const results = [];
  for (const text of texts) results.push(await run(text));
  return results;
}

const service = {
  async load(folder: string, pooling: Pooling) {
    const network = await readFile(networkFile(folder));
    model = { vocabulary: await loadVocabulary(folder), session: await createSession(network), pooling };
    const fingerprint = digest(network, JSON.stringify([...model.vocabulary.settings, pooling, MAX_TOKENS]));
    return { fingerprint, dimensions: (await run('probe')).length };
  },
  outputs,
  encode: async (texts: string[]) => (await outputs(texts)).map((vector) => quantise(vector)),
};

export type EncoderService = typeof service;

serve(service);
