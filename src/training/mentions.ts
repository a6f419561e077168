/** The terms to learn from: every class with a parent, by its names, its definition and its mentions in a corpus. */
import { z } from 'zod';
import { conceptId } from '../evaluate/paper-concepts.js';
import { parseRows } from '../evaluate/rows.js';
import { Lookup } from '../hierarchy/lookup.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { type PlacementRequest, placementRequest } from '../protocol/placement.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import type { Random } from '../runtime/random.js';
import { readInput } from '../syntax/terms/input.js';
import { decodeText } from '../syntax/text.js';

/** By the IRI of the class. */
export type Corpus = ReadonlyMap<string, PlacementRequest[]>;

const { label, context } = placementRequest.shape;
const reference = z.string().min(1);

/** The fields of Dong et al.'s files stand for ours. */
function withOurFields(row: Record<string, unknown>): unknown {
  if (typeof row.label_concept !== 'string') return row;
  const context = { left: row.context_left, right: row.context_right };
  return { label: row.mention, context, class: conceptId(row.label_concept) };
}

const mentionRow = z.preprocess(withOurFields, z.object({ label, context, class: reference }));

export async function readCorpus(file: string, snapshot: Snapshot, warn: (message: string) => void): Promise<Corpus> {
  const { bytes, name } = await readInput(file);
  const rows = parseRows(decodeText(bytes, name), name, mentionRow);
  const lookup = new Lookup(snapshot);
  const corpus = new Map<string, PlacementRequest[]>();
  const strays: string[] = [];
  for (const { class: linked, ...request } of rows) {
    const matches = lookup.matches(linked).map((number) => snapshot.nodeOf[number]);
    if (matches.length !== 1 || !snapshot.isLive(matches[0])) strays.push(linked);
    else entry(corpus, snapshot.classes[matches[0]].iri, () => []).push(request);
  }
  const problem = `${strays.length} of the ${rows.length} mentions in ${name} name no one live class, such as "${strays[0]}".`;
  if (corpus.size === 0) throw new OntograftError('not-found', `${problem} Give the ontology that they are linked to.`);
  if (strays.length > 0) warn(`${problem} They are left out.`);
  return corpus;
}

export function learnableNodes({ nodes, named, classes }: Snapshot): number[] {
  return nodes.filter((node) => named.parents(node).length > 0 && classes[node].label.trim() !== '');
}

/** A class as a curator might have asked for it. */
export function sampleRequest(snapshot: Snapshot, node: number, corpus: Corpus, random: Random): PlacementRequest {
  const { iri, label, definition } = snapshot.classes[node];
  const mentions = corpus.get(iri);
  if (mentions && random.chance(0.5)) return random.pick(mentions);
  const name = random.chance(0.25) ? random.pick(snapshot.names(node)) : label;
  return definition && random.chance(0.65) ? { label: name, definition } : { label: name };
}
