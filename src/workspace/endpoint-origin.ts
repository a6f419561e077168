import type { Plan } from '../change/plan.js';
import { Connection, type ConnectionOptions } from '../endpoint/connection.js';
import { Copy, type Reading } from '../endpoint/copy.js';
import { RemoteGraph } from '../endpoint/remote-graph.js';
import { canonicalLiteral, type Triple } from '../endpoint/terms.js';
import { toSparqlUpdate } from '../export/sparql.js';
import { type Term, triplesOf } from '../export/triples.js';
import type { Axiom } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';
import type { Facts } from '../owl/facts.js';
import { iriTerm } from '../owl/turtle-terms.js';
import { OntograftError } from '../runtime/errors.js';
import type { Contents } from '../store/contents.js';
import { deriveFrom } from '../store/facts-loader.js';
import type { LoadOptions } from '../store/facts-worker.js';
import { isUrl } from '../syntax/source.js';
import type { Origin, Saved } from './origin.js';
import type { Services } from './services.js';

export interface EndpointOptions extends ConnectionOptions {
  /** The URL is a SPARQL endpoint, whatever it looks like. */
  endpoint?: boolean;
  /** The graph that holds the ontology. The default is the store's default graph. */
  graph?: Iri;
}

export function isEndpoint(location: string, { endpoint, graph }: EndpointOptions): boolean {
  return isUrl(location) && (!!endpoint || !!graph || /^[^?#]*\/(sparql(-auth)?|query)\/?([?#]|$)/.test(location));
}

/** A graph in the user's own store, which other clients may be editing too. */
export class EndpointOrigin implements Origin {
  readonly kind = 'endpoint';
  /** The endpoint's URL, without the parts that may hold secrets. */
  readonly name: string;
  /** The graph of the embedded store that the copy is loaded into. */
  private readonly localGraph: Iri;
  private readonly copy: Copy;
  private quads = '';
  private updates: string[] = [];
  /** The reading that showed a change, which the next load need not repeat. */
  private newer?: Reading;

  constructor(
    location: string,
    private readonly options: EndpointOptions & LoadOptions,
    private readonly services: Services,
  ) {
    const connection = new Connection(location, options, services.closing);
    this.name = connection.name;
    this.localGraph = options.graph ?? connection.name;
    this.copy = new Copy(new RemoteGraph(connection, options.graph), options);
  }

  async load(): Promise<Facts> {
    const reading = this.newer ?? (await this.copy.read());
    this.newer = undefined;
    const facts = await deriveFrom(this.contentsOf(reading.nTriples, []), this.options, this.services.closing);
    this.copy.adopt(reading);
    this.quads = reading.nTriples;
    this.updates = [];
    if (this.options.queries)
      this.services.warn(`Your queries see only the class axioms and names copied from ${this.name}.`);
    for (const warning of facts.warnings) this.services.warn(warning);
    return facts;
  }

  contents(): Contents {
    return this.contentsOf(this.quads, [...this.updates]);
  }

  async isStale(): Promise<boolean> {
    const reading = await this.copy.read();
    this.newer = this.copy.matches(reading) ? undefined : reading;
    return this.newer !== undefined;
  }

  watch(): void {
    // SPARQL has no notifications, and polling would read the whole ontology each time.
  }

  numbering(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  diff(plan: Plan): Promise<string> {
    return Promise.resolve(toSparqlUpdate(plan, this.options.graph));
  }

  async save(plan: Plan): Promise<Saved> {
    return { diff: await this.write(plan), graph: this.localGraph, undo: () => this.undo(plan) };
  }

  close(): void {
    // Requests end with `services.closing`.
  }

  private contentsOf(quads: string, updates: string[]): Contents {
    return { kind: 'quads', name: this.name, quads, graph: this.localGraph, updates };
  }

  private async undo(plan: Plan): Promise<void> {
    if (plan.annotated.length > 0) {
      const reason = 'It removed annotated axioms, and their annotations were never copied from the store.';
      throw new OntograftError('change-refused', `The last change cannot be undone. ${reason}`);
    }
    const annotated = plan.add.filter(({ annotations }) => annotations?.length);
    await this.write({ ...plan, add: plan.remove, remove: plan.add, created: [], annotated });
  }

  private async write(plan: Plan): Promise<string> {
    const update = await this.diff(plan);
    await this.copy.edit({
      update,
      added: statedTriples(plan.add),
      removed: statedTriples(plan.remove),
      created: plan.created.map(iriTerm),
      annotated: plan.annotated.length,
    });
    this.updates.push(toSparqlUpdate(plan, this.localGraph));
    return update;
  }
}

/** Without the axioms' own annotations, which are not copied. */
function statedTriples(axioms: Axiom[]): Triple[] {
  return triplesOf(axioms.map((axiom) => ({ ...axiom, annotations: [] }))).map(
    ({ subject, predicate, object }) => [subject, predicate, object].map(written) as Triple,
  );
}

function written(term: Term): string {
  if (term.termType === 'Literal') return canonicalLiteral(term.value, term.language, term.datatype?.value);
  return term.termType === 'BlankNode' ? `_:${term.value}` : iriTerm(term.value);
}
