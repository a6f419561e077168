/** Patches Manchester syntax. */
import type { Axiom, EntityKind } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';
import { entry, unique } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { type Frame, readFrames, type Section } from '../syntax/manchester/read.js';
import type { Statement } from '../syntax/owl-document.js';
import { axiomKey, branchOf, namesIn, subjectOf } from './axiom-tree.js';
import { editedList } from './manchester-list.js';
import { FrameWriter, SECTION_ORDER, sectionFor } from './manchester-writer.js';
import { describesIndividual, Lines, statementsOf } from './owl-places.js';
import type { AxiomChange, Patch, PatchContext, Patcher, Splice } from './patcher.js';
import { placesAmong, sortedBy } from './sorted-place.js';
import { removal } from './splices.js';

interface NewFrame {
  keyword: string;
  iri: Iri;
  axioms: Axiom[];
}

const FRAME_ORDER = ['AnnotationProperty', 'Datatype', 'ObjectProperty', 'DataProperty', 'Class', 'Individual'];
const KNOWN_WITHOUT_FRAME = /^(owl|rdf|rdfs|xsd):/;

const keywordOf = (kind: EntityKind) => (kind === 'NamedIndividual' ? 'Individual' : kind);

export const patchManchester: Patcher = (text, change, context) => new ManchesterFile(text, context).patch(change);

class ManchesterFile {
  private readonly lines: Lines;
  private readonly frames: Frame[];
  private readonly statements: Statement[];
  private readonly writer: FrameWriter;

  constructor(
    private readonly text: string,
    { base }: PatchContext,
  ) {
    const document = readFrames(text, { base, warn() {} });
    this.lines = new Lines(text);
    this.frames = document.frames;
    this.statements = this.frames.flatMap(({ sections }) => sections).flatMap(({ statements }) => statements);
    this.writer = new FrameWriter(text, document);
  }

  patch({ add, remove }: AxiomChange): Patch {
    const removed = statementsOf(remove, this.statements);
    const framesOf = new Map<Iri | undefined, Frame[]>();
    for (const frame of this.frames) entry(framesOf, frame.iri, () => []).push(frame);

    const additions = new Map<Frame, Axiom[]>();
    const fresh = new Map<Iri, Axiom[]>();
    for (const axiom of sortedBy(add, axiomKey)) {
      for (const iri of ownersOf(axiom)) {
        const frame = frameFor(axiom, framesOf.get(iri) ?? []);
        const axioms = frame ? entry(additions, frame, () => []) : entry(fresh, iri, () => []);
        axioms.push(axiom);
      }
    }
    const newFrames = [...fresh].map(([iri, axioms]) => {
      const keyword = describesIndividual(axioms) ? 'Individual' : 'Class';
      return { keyword, iri, axioms };
    });
    const splices = [
      ...this.frames.flatMap((frame) => this.edit(frame, additions.get(frame) ?? [], removed)),
      ...this.insertFrames([...newFrames, ...this.missingFrames(add, newFrames)]),
    ];
    // Without the other frames, a data property could be read as an object property.
    return { splices, blocks: this.frames.filter(({ keyword }) => keyword === 'Class' || keyword === 'Individual') };
  }

  /** The OWL API refuses a name that has no frame. One that the file already uses must come from an import. */
  private missingFrames(add: Axiom[], newFrames: NewFrame[]): NewFrame[] {
    const entitiesIn = (axiom: Axiom) =>
      namesIn(branchOf(axiom)).flatMap(({ kind, iri }) =>
        kind === 'IRI' || kind === 'AnonymousIndividual' ? [] : { keyword: keywordOf(kind), iri, axioms: [] },
      );
    const id = ({ keyword, iri }: Frame | NewFrame) => `${keyword} ${iri}`;
    const needed = add.flatMap(entitiesIn).filter(({ iri }) => !KNOWN_WITHOUT_FRAME.test(this.writer.name(iri)));
    const missing = new Map(needed.map((frame) => [id(frame), frame]));
    for (const frame of [...this.frames, ...newFrames]) missing.delete(id(frame));
    for (const { axiom } of this.statements) {
      if (missing.size === 0) break;
      for (const used of entitiesIn(axiom)) missing.delete(id(used));
    }
    return [...missing.values()];
  }

  private edit(frame: Frame, added: Axiom[], removed: Set<Statement>): Splice[] {
    const [heading, ...sections] = frame.sections;
    if (heading.statements.some((statement) => removed.has(statement))) return [this.removeSection(heading)];
    const pending = bySection(added);
    const splices: Splice[] = [];
    for (const section of sections) {
      const axioms = pending.get(section.keyword) ?? [];
      pending.delete(section.keyword);
      const leaving = section.statements.filter((statement) => removed.has(statement)).length;
      if (axioms.length === 0 && leaving === 0) continue;
      const isEmptied = axioms.length === 0 && leaving === section.statements.length;
      const write = (axiom: Axiom) => this.writer.item(frame.iri!, axiom);
      splices.push(isEmptied ? this.removeSection(section) : editedList(this.text, section, axioms, removed, write));
    }
    for (const [keyword, axioms] of pending) {
      const rank = SECTION_ORDER.indexOf(keyword);
      const previous = sections.findLast((section) => SECTION_ORDER.indexOf(section.keyword) < rank) ?? heading;
      splices.push(this.insertSection(previous, this.writer.section(keyword, frame.iri!, axioms)));
    }
    return splices;
  }

  private removeSection(section: Section): Splice {
    const splice = removal(this.text, section);
    const takesSpacer = this.writer.isSpaced && splice.end > section.end;
    return takesSpacer ? { ...splice, end: this.lines.pastBlanks(splice.end, 1) } : splice;
  }

  private insertSection(previous: Section, section: string): Splice {
    const { lines, writer } = this;
    const below = lines.below(previous);
    if (below === undefined) return { start: previous.end, end: previous.end, text: lines.lineEnd + section };
    if (!writer.isSpaced) return lines.insertAt(below, [section]);
    return lines.insertAt(lines.pastBlanks(below, 1), [section, writer.spacer]);
  }

  /** The OWL API sorts frames by their names as written. */
  private insertFrames(newFrames: NewFrame[]): Splice[] {
    const { lines, writer } = this;
    const key = ({ keyword, iri }: Frame | NewFrame) => FRAME_ORDER.indexOf(keyword) + writer.name(iri!);
    const written = ({ keyword, iri, axioms }: NewFrame) => {
      const sections = [...bySection(axioms)].map(([section, items]) => writer.section(section, iri, items));
      return writer.frame(keyword, iri, sections);
    };
    const named = this.frames.filter(({ iri }) => iri !== undefined);
    if (named.length === 0) {
      return sortedBy(newFrames, key).map((frame) => lines.insertAt(this.text.length, written(frame)));
    }
    return placesAmong(named, newFrames, key).map((place) => {
      const frame = written(place.item);
      const below = place.side === 'after' ? lines.below(place.anchor) : undefined;
      if (below === undefined) return lines.insert(place, frame);
      const offset = lines.pastBlanks(below, writer.isSpaced ? 2 : 1);
      return lines.insertAt(offset, offset > below ? frame : ['', ...frame.slice(0, -1)]);
    });
  }
}

/** An equivalence of two named classes is written in the frames of both. */
function ownersOf(axiom: Axiom): Iri[] {
  if (axiom.type === 'EquivalentClasses') return unique(axiom.classes.filter((member) => typeof member === 'string'));
  const subject = subjectOf(axiom);
  if (subject) return [subject];
  throw new OntograftError('unwritable', `This ${axiom.type} axiom is about no named entity. Add it in an editor.`);
}

/** A name may have several frames, and of several kinds. The one that has the axiom's section is best. */
function frameFor(axiom: Axiom, frames: Frame[]): Frame | undefined {
  const kind = describesIndividual([axiom]) ? 'Individual' : 'Class';
  const ofKind = frames.filter(({ keyword }) => keyword === kind);
  if (axiom.type === 'Declaration') return ofKind[0];
  const fitting = axiom.type === 'AnnotationAssertion' ? [...ofKind, ...frames] : ofKind;
  return fitting.find(({ sections }) => sections.some(({ keyword }) => keyword === sectionFor(axiom))) ?? fitting[0];
}

/** In the order of the sections. A frame is itself the declaration. */
function bySection(axioms: Axiom[]): Map<string, Axiom[]> {
  const items = axioms.filter(({ type }) => type !== 'Declaration');
  const sections = SECTION_ORDER.map((keyword): [string, Axiom[]] => [
    keyword,
    items.filter((axiom) => sectionFor(axiom) === keyword),
  ]);
  return new Map(sections.filter(([, members]) => members.length > 0));
}
