import { topPositions } from '../../runtime/collections.js';
import { type Evidence, once } from '../ranker/evidence.js';
import { type Trait, type TraitKind, traitsOf } from '../search/keys.js';
import { magnitude, maxOf } from './measures.js';
import type { ParentSignal } from './parent-signal.js';

const SAMPLED_HOLDERS = 40;

const DESCRIPTIONS: Record<TraitKind, string> = {
  head: 'named as a kind of “%”',
  headEnding: 'whose names end in “-%”',
  ending: 'whose names end in “%”',
  beginning: 'whose names begin “%”',
  series: 'named like “%”',
  labelWord: 'with “%” in their names',
  genus: 'defined as “%”',
  genusHead: 'defined as a kind of “%”',
  opening: 'whose definitions begin “%”',
  phrase: 'whose definitions say “%”',
  word: 'whose definitions say “%”',
};

interface Group {
  trait: Trait;
  holders: number[];
}

/** The visible classes that share each of the term's traits of one kind. */
export function sharers(evidence: Evidence, kind: TraitKind): Group[] {
  const { term, lexicon, view } = evidence;
  return once(evidence, `sharers of ${kind}`, () => {
    const distinct = new Map(traitsOf(term, kind).map((trait) => [trait.key, trait]));
    return [...distinct.values()]
      .map((trait) => ({
        trait,
        holders: lexicon.indexes.traits.holders(trait.key, SAMPLED_HOLDERS).filter((holder) => view.has(holder)),
      }))
      .filter(({ holders }) => holders.length > 0);
  });
}

interface Standing {
  highest: number;
  /** The sum of the squares of all its shares. */
  total: number;
  /** The group that gave the highest share, and how many in it point to the target. */
  strongest: Group;
  count: number;
  /** How many do in the group that is being counted. */
  counting: number;
}

/** For each target, the largest share of the classes with one of the term's traits that point to it. */
export class Shares<Target = number> {
  private readonly standings = new Map<Target, Standing>();

  constructor(
    private readonly kind: TraitKind,
    groups: Group[],
    targetsOf: (holder: number) => readonly Target[],
  ) {
    for (const group of groups) {
      const counted: Standing[] = [];
      for (const holder of group.holders) {
        for (const target of targetsOf(holder)) {
          let standing = this.standings.get(target);
          if (!standing) {
            standing = { highest: 0, total: 0, strongest: group, count: 0, counting: 0 };
            this.standings.set(target, standing);
          }
          if (standing.counting++ === 0) counted.push(standing);
        }
      }
      for (const standing of counted) settle(standing, group);
    }
  }

  highest(target: Target): number {
    return this.standings.get(target)?.highest ?? 0;
  }

  total(target: Target): number {
    return this.standings.get(target)?.total ?? 0;
  }

  best(count: number): Target[] {
    const targets = [...this.standings.keys()];
    const shares = new Float64Array(targets.length);
    let position = 0;
    for (const { highest } of this.standings.values()) shares[position++] = highest;
    return topPositions(shares, count).map((best) => targets[best]);
  }

  /** Such as "7 of 9 classes whose names end in “saxophone”". */
  describe(target: Target): string | undefined {
    const { strongest, count = 0 } = this.standings.get(target) ?? {};
    if (!strongest || count < 2 || count < strongest.holders.length / 5) return undefined;
    const { trait, holders } = strongest;
    return `${count} of ${holders.length} classes ${DESCRIPTIONS[this.kind].replace('%', () => trait.words.join(' '))}`;
  }
}

function settle(standing: Standing, group: Group): void {
  const { length } = group.holders;
  // The extra holders keep a trait that one class has from looking like a rule.
  const share = Math.min(standing.counting, length) / (length + 2);
  if (share > standing.highest) {
    standing.highest = share;
    standing.strongest = group;
    standing.count = standing.counting;
  }
  standing.total += share * share;
  standing.counting = 0;
}

/** Where the classes that share a trait with the term are placed. */
export function sharedTraits(evidence: Evidence, kind: TraitKind): ParentSignal {
  const { view, knowledge } = evidence;
  const groups = sharers(evidence, kind);
  const direct = new Shares(kind, groups, (holder) => view.named.parents(holder));
  const isOneOfFew = kind !== 'phrase' && kind !== 'word';
  const indirect = new Shares(kind, isOneOfFew ? groups : [], (holder) => knowledge.nearAncestors(holder));
  const support = magnitude(maxOf(groups, ({ holders }) => holders.length));
  return {
    name: `trait ${kind}`,
    family: 'traits',
    proposals: direct.best(4),
    features: (candidate) => [
      support,
      Math.sqrt(direct.highest(candidate)),
      isOneOfFew ? indirect.highest(candidate) : Math.log1p(direct.total(candidate)),
    ],
    reason(candidate) {
      const classes = direct.describe(candidate);
      return classes && `${classes} are here`;
    },
  };
}
