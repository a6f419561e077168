import { summarise } from '../change/summary.js';
import { exportChange } from '../export/export.js';
import type { NamedClass } from '../owl/facts.js';
import type { Placer } from '../placement/placer.js';
import { readRequest } from '../placement/text/context.js';
import {
  type Categorisation,
  type Categorised,
  categoryOptions,
  type Crossing,
  type Distribution,
} from '../protocol/categories.js';
import { type Input, operations, type Result, validated } from '../protocol/operations.js';
import { type Placement, type PlacementRequest, restsOnRanker, type Suggestion } from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { unlessCancelled } from '../runtime/task.js';
import { beliefAt, Categoriser, type ClassBeliefs } from '../toplevel/categoriser.js';
import { WIDTH } from '../toplevel/classifier.js';
import { canBeUnder, categorisation } from '../toplevel/dolce.js';
import { isUpperClass } from '../toplevel/links.js';
import { crossingsOf, distributionOf, tiePlan } from '../toplevel/uses.js';
import type { Revisions } from './revisions.js';
import type { Services } from './services.js';

/** A parent gets a warning if the chance that the term's category fits under its own is less than this. */
const LEAST_FIT = 0.1;

/** DOLCE's categories, for the classes of an open ontology and for the terms that are placed in it. */
export class Categories {
  private readonly categoriser: Categoriser;
  /** Like the ranker's indexes, these outlast edits that only add. */
  private readonly ofIndexed = new WeakMap<readonly NamedClass[], Promise<ClassBeliefs>>();

  constructor(
    private readonly revisions: Revisions,
    services: Services,
  ) {
    this.categoriser = new Categoriser(services);
  }

  async categorise(input: Input<'categorise'>): Promise<Categorised[]> {
    const { terms, ...options } = validated(operations.categorise.parameters, input);
    return terms ? this.categoriser.terms(terms, options) : this.categoriser.classes(this.revisions.snapshot, options);
  }

  async distribution(input: Input<'category/distribution'>): Promise<Distribution> {
    return distributionOf(await this.categorise(validated(categoryOptions, input)));
  }

  async crossings(input: Input<'category/crossings'>): Promise<Crossing[]> {
    const { snapshot } = this.revisions;
    return crossingsOf(snapshot, await this.categoriser.classes(snapshot, validated(categoryOptions, input)));
  }

  async tie(input: Input<'category/tie'>): Promise<Result<'category/tie'>> {
    const { action } = validated(operations['category/tie'].parameters, input);
    const { snapshot, origin } = this.revisions;
    if (snapshot.facts.style.thesaurus)
      throw new OntograftError('change-refused', 'SKOS concepts are not classes, so they cannot go under DOLCE.');
    const { plan, untied } = tiePlan(
      snapshot,
      await this.categoriser.classes(snapshot, validated(categoryOptions, {})),
    );
    const warnings: string[] = [];
    const result = (text: string) => ({ ...summarise(plan, this.revisions.snapshot.revision), text, untied, warnings });
    if (plan.add.length === 0) return result('');
    if (action === 'preview') return result(await origin.diff(plan));
    if (action === 'apply') return result(await this.revisions.applyPlan(plan, snapshot.revision));
    return result(await exportChange(plan, action, (warning) => warnings.push(warning)));
  }

  /** Gives a complete placement the term's category, and warns of parents that do not suit it. */
  async annotate(
    placement: Placement,
    request: PlacementRequest,
    placer: Placer,
    signal?: AbortSignal,
  ): Promise<Placement> {
    if (!placement.complete || !restsOnRanker(placement.method)) return placement;
    const { label, definition, isPassage } = readRequest(request);
    const [belief] = await this.categoriser.beliefs([{ label, definition: isPassage ? undefined : definition }]);
    const category = categorisation(belief);
    const classes = await unlessCancelled(this.prepare(placer), signal);

    function withWarning(parent: Suggestion): Suggestion {
      const known = !isUpperClass(parent.id) && beliefAt(classes, placer.snapshot.classNumber(parent.id) ?? Infinity);
      const theirs = known && categorisation(known);
      if (!theirs) return parent;
      let fit = 0;
      for (const [lower, own] of entriesOf(category)) {
        for (const [upper, other] of entriesOf(theirs)) fit += canBeUnder(lower, upper) ? own * other : 0;
      }
      return fit < LEAST_FIT
        ? { ...parent, warning: `its category is ${theirs.category}, but the term's seems to be ${category.category}` }
        : parent;
    }
    return { ...placement, category, parents: placement.parents.map(withWarning) };
  }

  prepare({ indexedClasses, snapshot }: Placer): Promise<ClassBeliefs> {
    if (!this.ofIndexed.has(indexedClasses)) {
      // Only these classes keep their numbers.
      const cut = (beliefs: ClassBeliefs) => ({
        ...beliefs,
        values: beliefs.values.subarray(0, indexedClasses.length * WIDTH),
      });
      this.ofIndexed.set(indexedClasses, this.categoriser.classBeliefs(snapshot).then(cut));
    }
    return this.ofIndexed.get(indexedClasses)!;
  }
}

const entriesOf = ({ scores }: Categorisation) => Object.entries(scores) as [Categorisation['category'], number][];
