import type { Snapshot } from '../../hierarchy/snapshot.js';
import { localName } from '../../owl/iri.js';
import { entry } from '../../runtime/collections.js';
import { lazy } from '../../runtime/lazy.js';
import { Tally } from '../learning/tally.js';
import type { Lexicon } from '../search/lexicon.js';
import { type Brood, broodOf } from './brood.js';
import { RestrictionCatalogue } from './restriction-catalogue.js';
import { ScorePool } from './score-pool.js';

const MAX_ANCESTORS = 100;
const NEAR_ANCESTORS = 12;
const HUB_COUNT = 8;

/** What the ranker knows of one revision, apart from vectors. Nothing here depends on which classes are hidden. */
export class Knowledge {
  /** Classes that are in no edge: obsolete, or merged into another's node. */
  readonly outsiders: Int32Array;
  /** The classes with the most children. */
  readonly hubs: number[];
  readonly restrictions = lazy(() => new RestrictionCatalogue(this.snapshot));
  readonly scores: ScorePool;
  private readonly broods = new Map<number, Brood>();
  private readonly lineages: (number[] | undefined)[];
  private readonly nearLineages: (number[] | undefined)[];

  constructor(
    readonly snapshot: Snapshot,
    readonly lexicon: Lexicon,
  ) {
    const { classes, nodes, named } = snapshot;
    this.scores = new ScorePool(classes.length);
    this.lineages = new Array<undefined>(classes.length).fill(undefined);
    this.nearLineages = this.lineages.slice();
    this.outsiders = Int32Array.from(classes.keys()).filter((number) => !snapshot.isLive(number));
    const size = (node: number) => named.children(node).length;
    this.hubs = nodes
      .filter(size)
      .sort((first, second) => size(second) - size(first))
      .slice(0, HUB_COUNT);
  }

  /** The nearest ancestors first. Hiding a class leaves the others' ancestors as they are. */
  ancestors(node: number): readonly number[] {
    return (this.lineages[node] ??= this.climb(node, MAX_ANCESTORS));
  }

  /** The first few of those, which take far less to find and to keep. */
  nearAncestors(node: number): readonly number[] {
    return (this.nearLineages[node] ??= this.climb(node, NEAR_ANCESTORS).slice(0, NEAR_ANCESTORS));
  }

  private climb(node: number, enough: number): number[] {
    const { named } = this.snapshot;
    const found = new Set(named.parents(node));
    for (const ancestor of found) {
      if (found.size >= enough) break;
      for (const parent of named.parents(ancestor)) found.add(parent);
    }
    return [...found];
  }

  /** Given the children that are in view. It is kept if those are all that the class has. */
  brood(parent: number, children: readonly number[]): Brood {
    const make = () => broodOf(this, parent, children);
    return children === this.snapshot.named.children(parent) ? entry(this.broods, parent, make) : make();
  }

  /** Whether a class is the ontology's own, rather than taken over from another: it has the commonest IRI pattern. */
  isNative(node: number): boolean {
    return this.native()[node] === 1;
  }

  private readonly native = lazy(() => {
    const patterns = this.snapshot.classes.map(({ iri, labelled, document }) =>
      labelled && document === 0 ? patternOf(iri) : '',
    );
    const counts = new Tally<string>();
    for (const node of this.snapshot.nodes) if (patterns[node]) counts.add(patterns[node]);
    const [commonest = ''] = counts.best(1);
    return Uint8Array.from(patterns, (pattern) => Number(pattern === commonest));
  });
}

/** `obo:GO_` for a numbered class, and otherwise its host. */
function patternOf(iri: string): string {
  const numbered = /^[A-Z]+_(?=\d)/.exec(localName(iri));
  return numbered ? numbered[0] : iri.split('/', 3).join('/');
}
