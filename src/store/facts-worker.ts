/** The thread that derives facts. It serves one call, and ending it ends its store's thread too. */
import { serialize } from 'node:v8';
import { OntograftError } from '../runtime/errors.js';
import { serve } from '../runtime/remote.js';
import { fingerprint } from '../syntax/inputs.js';
import type { Contents } from './contents.js';
import { deriveFacts } from './derive.js';
import { Essentials } from './essentials.js';
import type { Loaded } from './facts-loader.js';
import { fill } from './fill.js';
import type { ImportOptions } from './load.js';
import type { NameOptions } from './name-properties.js';
import { replacementPaths } from './queries.js';
import { ThreadedStore } from './threaded-store.js';

export type LoadOptions = NameOptions & ImportOptions;

const service = {
  async derive(contents: Contents, options: LoadOptions) {
    const replacements = options.queries ? replacementPaths(options.queries) : [];
    const seen = await Promise.all(replacements.map(async (path) => [path, await fingerprint(path)] as const));
    // A user's query may ask for anything.
    const store = new ThreadedStore(options.queries ? undefined : new Essentials(options));
    const closure = await fill(store, contents);
    const facts = await deriveFacts(store, closure, options);
    // An editor may start from nothing.
    if (facts.classes.length === 0 && contents.kind !== 'editor') {
      const message = `${closure.documents[0].location} holds no classes and no SKOS concepts.`;
      throw new OntograftError('unreadable-file', [message, ...facts.warnings].join(' '));
    }
    // The cache takes the same bytes.
    return serialize({ facts, inputs: new Map([...closure.inputs, ...seen]) } satisfies Loaded);
  },
};

export type StoreService = typeof service;

serve(service);
