/** One of the students of `adapt`. */
import { Snapshot } from '../../hierarchy/snapshot.js';
import type { Vectors } from '../../models/vectors.js';
import type { Facts } from '../../owl/facts.js';
import { serve } from '../../runtime/remote.js';
import { Lexicon } from '../search/lexicon.js';
import { type Phrasebook, Semantics } from '../search/semantics.js';
import type { Episode } from './episodes.js';
import { Knowledge } from './knowledge.js';
import { type Examples, Lessons } from './lessons.js';
import { shippedWeights, type Variant } from './weights.js';

let knowledge: Knowledge;
let semantics: Semantics | undefined;
/** By the number of the batch of episodes. */
const studied: Examples[] = [];

const service = {
  async open(facts: Facts, vectors?: { classes: Vectors; phrasebook: Phrasebook }) {
    knowledge = new Knowledge(new Snapshot(facts), await Lexicon.build(facts.classes));
    semantics = vectors && (await Semantics.from(vectors.phrasebook).with(facts.classes, vectors.classes));
  },

  async study(number: number, episodes: Episode[], variant: Variant) {
    studied[number] = (
      await new Lessons().learn(episodes, knowledge, semantics, shippedWeights(variant).parents)
    ).examples;
  },

  give: (number: number) => studied.splice(number)[0],
  take: (number: number, examples: Examples) => void (studied[number] = examples),
  adapt: (variant: Variant) => Lessons.joining(studied).adapt(shippedWeights(variant)),
};

export type AdaptationService = typeof service;

serve(service);
