import { edgeCatalogue, NULL } from '#src/hierarchy/edges';
import { Snapshot } from '#src/hierarchy/snapshot';
import { deriveFacts } from '#src/store/derive';
import { Essentials } from '#src/store/essentials';
import { loadClosure } from '#src/store/load';
import { TripleStore } from '#src/store/triple-store';
import { turtleFile } from './files.js';

/** Loads a file as the store's worker does, but on this thread. */
export async function load(location, options = {}) {
  const store = new TripleStore(new Essentials(options));
  const facts = await deriveFacts(store, await loadClosure(store, location, options), options);
  return { store, facts, snapshot: new Snapshot(facts) };
}

export const snapshotOf = async (turtle, options) => (await load(turtleFile(turtle), options)).snapshot;

export const short = (id) => id.replace(/<?http:\/\/x\/(\w*)>?/g, '$1').replace(/ObjectSomeValuesFrom/g, 'some');

/** Edges as sorted text, such as "A > B" and "B > NULL". */
export function edgeTexts(snapshot, wantedHops) {
  const name = (concept) => (concept === NULL ? 'NULL' : short(snapshot.concept(concept).id));
  const edges = [...edgeCatalogue(snapshot)].filter(({ hops }) => !wantedHops || hops === wantedHops);
  return edges.map(({ parent, child }) => `${name(parent)} > ${name(child)}`).sort();
}
