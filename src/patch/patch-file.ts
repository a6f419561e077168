import { basename } from 'node:path';
import type { Iri } from '../owl/expressions.js';
import { OntograftError } from '../runtime/errors.js';
import { detectSyntax, type Syntax } from '../syntax/detect.js';
import type { Source } from '../syntax/source.js';
import { decodeText, encodingOf } from '../syntax/text.js';
import { type ByteSplice, spliceBytes, toByteSplices } from './bytes.js';
import { patchFunctional } from './functional.js';
import { patchManchester } from './manchester.js';
import { patchObo } from './obo.js';
import { patchOwlXml } from './owl-xml.js';
import type { AxiomChange, Patch, Patcher, Splice } from './patcher.js';
import { patchRdfXml } from './rdf-xml.js';
import { inOrder } from './splices.js';
import { patchTurtle } from './turtle.js';
import { unifiedDiff } from './unified-diff.js';

const PATCHERS: Partial<Record<Syntax, Patcher>> = {
  functional: patchFunctional,
  manchester: patchManchester,
  obo: patchObo,
  'owl-xml': patchOwlXml,
  'rdf-xml': patchRdfXml,
  turtle: patchTurtle,
};

/** A larger file is checked without the blocks that the patch leaves alone. */
const WHOLE_CHECK_CHARACTERS = 2 ** 20;
const N_TRIPLE = /^(?:\s*#.*\n)*\s*(?:(?:<[^>]*>|_:\S+) <[^>]*> .*\.[ \t]*\r?\n){2}/;

export interface FilePatch {
  syntax: Syntax;
  splices: ByteSplice[];
  diff: string;
  /** The file, or enough of it, before and after: for reading back. */
  check: [before: Buffer, after: Buffer];
}

export function patchFile(source: Source, change: AxiomChange, labels: Map<Iri, string>): FilePatch {
  const { bytes, location, url } = source;
  if (source.gzipped) throw new OntograftError('unwritable', 'It is gzipped');
  const syntax = detectSyntax(source);
  const patcher = PATCHERS[syntax];
  const text = decodeText(bytes, location);
  if (!patcher || /\.(nt|trig)$/i.test(location) || N_TRIPLE.test(text.slice(0, 4_096))) {
    throw new OntograftError(
      'unwritable',
      'JSON, N-Triples, N-Quads and TriG are formats for release, and are not patched',
    );
  }

  const encoding = encodingOf(bytes);
  const patch = patcher(text, change, {
    base: url,
    label: (iri) => labels.get(iri),
    asciiOnly: !encoding.startsWith('UTF'),
  });
  const splices = toByteSplices(bytes, text, encoding, patch.splices);
  const cuts = text.length > WHOLE_CHECK_CHARACTERS ? untouched(text, patch) : [];
  const excerpt = (edits: Splice[]) =>
    spliceBytes(bytes, toByteSplices(bytes, text, encoding, [...edits, ...cuts])).bytes;
  return {
    syntax,
    splices,
    diff: unifiedDiff(basename(location), text, patch.splices),
    check: [excerpt([]), excerpt(patch.splices)],
  };
}

/** Splices that cut out the blocks which no splice touches. Those with only white space between them go as one. */
function untouched(text: string, { blocks, splices }: Patch): Splice[] {
  const ordered = inOrder(splices);
  const cuts: Splice[] = [];
  let next = 0;
  for (const { start, end } of blocks) {
    while (next < ordered.length && ordered[next].end < start) next++;
    if (next < ordered.length && ordered[next].start <= end) continue;
    const last = cuts.at(-1);
    const isNextTo = last && (ordered[next - 1]?.end ?? -1) < last.start && text.slice(last.end, start).trim() === '';
    if (isNextTo) last.end = end;
    else cuts.push({ start, end, text: '' });
  }
  return cuts;
}
