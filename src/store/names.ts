import type { Iri } from '../owl/expressions.js';
import type { Names, TextStyle } from '../owl/facts.js';
import { isOpaque, nameFromIri } from '../owl/iri.js';
import { bestFirst, entry, unique } from '../runtime/collections.js';
import { memoised } from '../runtime/lazy.js';
import { type NameOptions, nameProperty, type NameProperty, type NameRole } from './name-properties.js';
import type { Rows } from './tables.js';
import { iriOf, literalOf, type Term } from './terms.js';

/** How well a text's language suits the user, best first. */
enum Fit {
  Exact,
  Dialect,
  Untagged,
  Foreign,
}

interface Statement extends NameProperty {
  text: string;
  fit: Fit;
  graph: Term;
  /** Statements with the same property and language share this object. */
  style: TextStyle;
}

/** Chooses each entity's label, synonyms and definition among all that the store says of it. */
export class NameReader {
  private readonly statements = new Map<Iri, Statement[]>();
  readonly definitionRoles: NameRole[];

  constructor(rows: Rows, options: NameOptions) {
    const preferred = (options.language ?? 'en').toLowerCase();
    const wayOf = memoised((term: Term) => {
      const property = iriOf(term);
      // A replacement query may give any property. One that is not known for anything else gives synonyms.
      const { role, rank } = nameProperty(property, options) ?? { role: 'synonym' as const, rank: 0 };
      return memoised((language?: string) => ({
        role,
        rank,
        fit: languageFit(language, preferred),
        style: { property, language },
      }));
    });
    for (const [entity, property, term, graph] of rows) {
      const { value, language } = literalOf(term);
      const text = value.replace(/\s{2,}|[^\S ]/g, ' ').trim();
      const { role, rank, fit, style } = wayOf(property)(language);
      if (text) entry(this.statements, iriOf(entity), () => []).push({ role, rank, fit, style, text, graph });
    }
    // Comments are editors' notes where definitions have a property of their own, and definitions elsewhere.
    const commentsDefine = this.entitiesWith('comment') > 2 * this.entitiesWith('definition');
    this.definitionRoles = commentsDefine ? ['definition', 'comment'] : ['definition'];
  }

  entities(): Iterable<Iri> {
    return this.statements.keys();
  }

  /** The graphs that give the entity a label. */
  labellingGraphs(iri: Iri): Iri[] {
    const labels = this.statements.get(iri)?.filter(({ role }) => role === 'label') ?? [];
    return labels.map(({ graph }) => iriOf(graph));
  }

  names(iri: Iri): Names {
    const statements = this.statements.get(iri)?.sort(byPreference) ?? [];
    const best = statements.find(({ role }) => role === 'label');
    const chosen = best && (best.fit !== Fit.Foreign || isOpaque(iri)) ? best : undefined;
    const label = chosen?.text ?? nameFromIri(iri);
    const isUsable = ({ fit }: Statement) => fit !== Fit.Foreign || chosen?.fit === Fit.Foreign;

    const synonyms: string[] = [];
    const looseSynonyms: string[] = [];
    for (const statement of statements) {
      const { role, text } = statement;
      if (role === 'definition' || role === 'comment' || text === label) continue;
      (role !== 'looseSynonym' && isUsable(statement) ? synonyms : looseSynonyms).push(text);
    }
    return {
      label,
      labelled: best !== undefined,
      synonyms: unique(synonyms),
      looseSynonyms: unique(looseSynonyms),
      definition: statements.find((statement) => this.definitionRoles.includes(statement.role) && isUsable(statement))
        ?.text,
    };
  }

  /** The commonest way in which some entities are given texts in these roles. */
  habit(iris: Iri[], roles: NameRole[]): TextStyle | undefined {
    const all: Statement[] = [];
    for (const iri of iris)
      for (const statement of this.statements.get(iri) ?? []) if (roles.includes(statement.role)) all.push(statement);
    const preferred = all.filter(({ fit }) => fit !== Fit.Foreign);
    const ways = new Map<TextStyle, { score: number; style: TextStyle }>();
    for (const { style, rank } of preferred.length > 0 ? preferred : all) {
      // Where two ways are equally common, the better property wins.
      entry(ways, style, () => ({ score: -rank / 100, style })).score++;
    }
    return bestFirst(ways.values()).at(0)?.style;
  }

  private entitiesWith(wanted: NameRole): number {
    return [...this.statements.values()].filter((statements) => statements.some(({ role }) => role === wanted)).length;
  }
}

function languageFit(tag: string | undefined, preferred: string): Fit {
  if (!tag) return Fit.Untagged;
  if (tag.toLowerCase() === preferred) return Fit.Exact;
  const primary = (language: string) => language.toLowerCase().split(/[-_]/)[0];
  return primary(tag) === primary(preferred) ? Fit.Dialect : Fit.Foreign;
}

/** The text breaks ties, so that the order of the file never matters. */
function byPreference(first: Statement, second: Statement): number {
  const foreign = Number(first.fit === Fit.Foreign) - Number(second.fit === Fit.Foreign);
  return foreign || first.rank - second.rank || first.fit - second.fit || (first.text < second.text ? -1 : 1);
}
