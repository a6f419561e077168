/** What a folder that `train` wrote says of itself. Users keep these folders, so every later release must read them. */
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { validated } from '../protocol/operations.js';
import { recipeNames } from '../protocol/training.js';
import { messageOf, OntograftError } from '../runtime/errors.js';

export const MANIFEST_FILE = 'ontograft-model.json';
/** Also fixes the networks' input formats, and the order of the mix's features. */
export const MODEL_FORMAT = 1;

/** Each is a subfolder with a tokenizer and an ONNX network. `encoder` is the sentence encoder, as it was. */
export const roles = [
  'encoder',
  'mention',
  'edge',
  'edge-cross',
  'subsumption',
  'subsumption-cross',
  'categories',
] as const;
export type Role = (typeof roles)[number];

/** How many features `placement/tuned/evidence.ts` gives. A mix has a weight for each. */
export const MIX_FEATURES = { parents: 6, parentsWithCrossEncoder: 7, children: 6 };

const mix = z.object({
  parents: z.array(z.number()).min(MIX_FEATURES.parents).max(MIX_FEATURES.parentsWithCrossEncoder),
  children: z.array(z.number()).length(MIX_FEATURES.children),
});
export type Mix = z.output<typeof mix>;

const manifest = z
  .object({
    format: z.literal(MODEL_FORMAT),
    recipe: z.enum(recipeNames),
    base: z.string(),
    seconds: z.number(),
    networks: z.array(z.enum(roles)),
    /** How the default ranker weighs what the tuned networks say. */
    mix: mix.optional(),
  })
  .refine(
    ({ mix, networks }) =>
      mix?.parents.length !== MIX_FEATURES.parentsWithCrossEncoder || networks.includes('subsumption-cross'),
    'its mix needs a cross-encoder',
  );

export type Manifest = z.output<typeof manifest>;

export async function readManifest(path: string): Promise<Manifest> {
  try {
    const stated = JSON.parse(await readFile(path, 'utf8')) as Partial<Manifest> | null;
    if (Number(stated?.format) > MODEL_FORMAT) {
      throw new Error(`it has format ${stated?.format}, from a later release. Upgrade Ontograft.`);
    }
    return validated(manifest, stated);
  } catch (cause) {
    throw new OntograftError('model-unavailable', `${path} cannot be read: ${messageOf(cause)}`, { cause });
  }
}
