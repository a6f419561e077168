import { editedFacts } from '../hierarchy/edit.js';
import { toFunctional } from '../owl/functional.js';
import type { EditorChange } from '../protocol/editor.js';
import type { Revision } from '../protocol/ontology.js';
import { OntograftError } from '../runtime/errors.js';
import type { Contents } from '../store/contents.js';
import { deriveFrom } from '../store/facts-loader.js';
import type { LoadOptions } from '../store/facts-worker.js';
import { parseAxioms } from '../syntax/functional.js';
import { inPlaceEdit } from './in-place.js';
import { MirrorOrigin } from './mirror-origin.js';
import type { Revisions } from './revisions.js';

/** Keeps a mirror in step with the editor that owns the ontology. A call that fails changes nothing. */
export class EditorSync {
  constructor(
    private readonly name: string,
    private readonly revisions: Revisions,
    private readonly options: LoadOptions,
    private readonly closing: AbortSignal,
  ) {}

  open(texts: string[]): Promise<Revision> {
    return this.revisions.turns.take(async () => {
      const origin = this.origin();
      const contents: Contents = {
        kind: 'editor',
        name: this.name,
        documents: texts.map((text) => ({ text, edits: new Map() })),
      };
      const facts = await deriveFrom(contents, this.options, this.closing);
      origin.replace(contents);
      this.revisions.store.follow()();
      return this.revisions.advance(facts, 'update');
    });
  }

  change({ base, document, ...texts }: EditorChange): Promise<Revision & { inPlace: boolean }> {
    return this.revisions.turns.take(async () => {
      const { snapshot } = this.revisions;
      const origin = this.origin();
      const before = origin.contents();
      if (before.kind !== 'editor' || base !== snapshot.revision) {
        throw new OntograftError(
          'stale-change',
          `The mirror is not at revision ${base} of your ontology. Send ontology/open again.`,
        );
      }
      if (document >= before.documents.length)
        throw new OntograftError('bad-request', `There is no document ${document}.`);

      const [add, remove] = [texts.add, texts.remove].map((axioms) => axioms.flatMap(parseAxioms));
      const { text, edits: earlier } = before.documents[document];
      const edits = new Map(earlier);
      for (const axiom of remove) edits.set(toFunctional(axiom), false);
      for (const axiom of add) edits.set(toFunctional(axiom), true);
      const contents = { ...before, documents: before.documents.with(document, { text, edits }) };

      const edit = inPlaceEdit(snapshot, document, add, remove, this.options);
      const facts = edit ? editedFacts(snapshot, edit) : await deriveFrom(contents, this.options, this.closing);
      origin.replace(contents);
      this.revisions.store.follow()();
      return { ...this.revisions.advance(facts, edit ? 'change' : 'update'), inPlace: edit !== undefined };
    });
  }

  private origin(): MirrorOrigin {
    const { origin } = this.revisions;
    if (
      origin instanceof MirrorOrigin &&
      (origin.contents().kind === 'editor' || this.revisions.snapshot.revision === 0)
    )
      return origin;
    throw new OntograftError('read-only', `"${this.name}" is not an editor's mirror. Choose another name.`);
  }
}
