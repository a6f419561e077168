import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OntograftError } from '../runtime/errors.js';

export type Pooling = 'mean' | 'cls';

/** Where exports keep the network. Eight-bit weights run much faster, so they come first. */
export const NETWORK_FILES = ['onnx/model_quantized.onnx', 'model_quantized.onnx', 'onnx/model.onnx', 'model.onnx'];
export const TOKENIZER_FILE = 'tokenizer.json';
export const TOKENIZER_CONFIG_FILE = 'tokenizer_config.json';
export const POOLING_FILE = '1_Pooling/config.json';
export const CONFIG_FILE = 'config.json';

export function networkFile(folder: string): string {
  const file = NETWORK_FILES.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (file && existsSync(join(folder, TOKENIZER_FILE))) return file;
  const missing = file ? TOKENIZER_FILE : `ONNX model (${NETWORK_FILES.join(', ')})`;
  throw new OntograftError('model-unavailable', `${folder} holds no ${missing}.`);
}

/** An empty object if the folder has no such file. */
export async function readSettings(folder: string, name: string): Promise<Record<string, unknown>> {
  const path = join(folder, name);
  return existsSync(path) ? (JSON.parse(await readFile(path, 'utf8')) as Record<string, unknown>) : {};
}

/** The pooling that the model was trained with. */
export async function poolingOf(folder: string): Promise<Pooling> {
  const stated = await readSettings(folder, POOLING_FILE);
  if (stated.pooling_mode_cls_token || stated.pooling_mode === 'cls') return 'cls';
  if (Object.keys(stated).length > 0) return 'mean';
  // SapBERT says only in its model card that it uses [CLS]. Otherwise the mean, as sentence-transformers assumes.
  const origin = `${folder} ${String((await readSettings(folder, CONFIG_FILE))._name_or_path)}`;
  return /sapbert/i.test(origin) && !/mean-token/i.test(origin) ? 'cls' : 'mean';
}
