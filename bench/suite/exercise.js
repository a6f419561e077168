/** The same work for the library, HTTP and the WebSocket. A door has `call`, and may stream or take a batch whole. */
import { percentiles, timed } from './measuring.js';

const REPEATS = 200;

export const childrenQuery = (iri) =>
  `SELECT ?child { ?child <http://www.w3.org/2000/01/rdf-schema#subClassOf> <${iri}> }`;

export async function* exercise({ call, batch }, { terms, anyClass }) {
  async function once(work, run) {
    const start = performance.now();
    try {
      await run();
    } catch (error) {
      if (error.data?.code !== 'limit-exceeded') throw error;
      work += ', refused';
    }
    return { work, milliseconds: performance.now() - start };
  }
  async function repeated(work, run) {
    const times = [];
    for (const term of terms.slice(0, REPEATS)) times.push(await timed(() => run(term)));
    return { work, ...percentiles(times) };
  }

  const firsts = [];
  yield await repeated('place, final answer', (term) => {
    const start = performance.now();
    return call(
      'place',
      { ...term, wait: true },
      { onUpdate: (stage) => stage === 'lexical' && firsts.push(performance.now() - start) },
    );
  });
  if (firsts.length > 0) yield { work: 'place, first streamed answer', ...percentiles(firsts) };
  yield await once(`batch of ${terms.length}`, () => batch(terms));
  yield await once('edges', () => call('edges', {}));
  yield await repeated('verbalise', () => call('verbalise', { class: anyClass }));
  yield await repeated('categorise a term', (term) => call('categorise', { terms: [term] }));
  yield await once('categorise all', () => call('categorise', {}));
  const query = () => call('query', { query: childrenQuery(anyClass) });
  yield await once('query, the first', query);
  yield await repeated('query', query);
  yield await once('add, until a suggestion uses it', async () => {
    await call('change/apply', { classes: [{ label: 'benchmark class', parents: [anyClass] }] });
    await call('place', { label: 'small benchmark class', wait: true });
  });
  yield await once('undo', () => call('change/undo', {}));
}
