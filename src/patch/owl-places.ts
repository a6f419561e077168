/** Where axioms go and which statements leave, in any of the OWL syntaxes. */
import type { Axiom } from '../owl/axioms.js';
import { toFunctional } from '../owl/functional.js';
import { OntograftError } from '../runtime/errors.js';
import type { Span, Statement } from '../syntax/owl-document.js';
import { axiomKey } from './axiom-tree.js';
import type { Splice } from './patcher.js';
import type { Place } from './sorted-place.js';
import { lineEndOf, startOfLine } from './splices.js';

/** Every statement of the axioms, whatever its annotations. */
export function statementsOf(axioms: Axiom[], statements: Statement[]): Set<Statement> {
  const types = new Set(axioms.map(({ type }) => type));
  const wanted = new Set(axioms.map(axiomKey));
  const found = statements.filter(({ axiom }) => types.has(axiom.type) && wanted.has(axiomKey(axiom)));
  const foundKeys = new Set(found.map(({ axiom }) => axiomKey(axiom)));
  const absent = axioms.find((axiom) => !foundKeys.has(axiomKey(axiom)));
  if (absent) {
    const message = `The file does not state ${toFunctional(absent)} as an axiom of its own. Remove it in an editor.`;
    throw new OntograftError('unwritable', message);
  }
  return new Set(found);
}

/** White space, perhaps a comment in any of the syntaxes, and a line break. */
const REST_OF_LINE = /[ \t]*(?:#[^\r\n]*|<!--(?:(?!-->).)*-->[ \t]*)?(?:\r\n|\n|\r)/y;
const BLANK_LINE = /[ \t]*(?:\r\n|\n|\r|$)/y;

/** Inserts whole lines, and splits a line of the file only if there is no other way. */
export class Lines {
  readonly lineEnd: string;

  constructor(readonly text: string) {
    this.lineEnd = lineEndOf(text);
  }

  insert({ anchor, side }: Place, lines: string[]): Splice {
    const above = this.above(anchor);
    const below = this.below(anchor);
    const offset = side === 'before' ? above : (below ?? above);
    if (offset !== undefined) return this.insertAt(offset, lines);
    const end = side === 'before' ? anchor.start : anchor.end;
    return { start: end, end, text: ['', ...lines, ''].join(this.lineEnd) };
  }

  /** The offset starts a line, or ends a text that has no last line break. */
  insertAt(offset: number, lines: string[]): Splice {
    const startsLine = startOfLine(this.text, offset) === offset;
    const joined = lines.join(this.lineEnd);
    return { start: offset, end: offset, text: startsLine ? joined + this.lineEnd : this.lineEnd + joined };
  }

  /** The start of the span's line, unless something precedes the span there. */
  above({ start }: Span): number | undefined {
    const offset = startOfLine(this.text, start);
    return this.text.slice(offset, start).trim() === '' ? offset : undefined;
  }

  /** The start of the next line, unless something follows the span on its own. */
  below({ end }: Span): number | undefined {
    return this.past(REST_OF_LINE, end);
  }

  /** Skips as many blank lines as there are, up to a limit. */
  pastBlanks(offset: number, most: number): number {
    for (let count = 0; count < most; count++) offset = this.past(BLANK_LINE, offset) ?? offset;
    return offset;
  }

  private past(pattern: RegExp, offset: number): number | undefined {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }
}

export const hasBlankLine = (text: string): boolean => /(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n]/.test(text);

/** Whether the axioms on a subject are those of an individual, as a SKOS concept's are. */
export function describesIndividual(axioms: Axiom[]): boolean {
  return axioms.some((axiom) =>
    axiom.type === 'Declaration'
      ? axiom.entity.kind === 'NamedIndividual'
      : axiom.type === 'ClassAssertion' || axiom.type === 'ObjectPropertyAssertion',
  );
}
