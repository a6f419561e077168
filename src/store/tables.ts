/** Query results as tab-separated text, which crosses from WebAssembly twice as fast as objects do. */
import { OntograftError } from '../runtime/errors.js';
import { isIri, type Term } from './terms.js';

/** An unbound variable is the empty string. */
export type Rows = Iterable<Term[]>;

const isUnclosedIri = (term: Term) => isIri(term) && !term.endsWith('>');

export function variablesOf(table: string): string[] {
  const headings = table.slice(0, table.indexOf('\n')).split('\t');
  return headings.map((heading) => heading.slice(1));
}

export function* rowsOf(table: string): Generator<Term[]> {
  const width = variablesOf(table).length;
  let start = table.indexOf('\n') + 1;
  while (start < table.length) {
    const end = table.indexOf('\n', start);
    const row = table.slice(start, end).split('\t');
    // Literals are escaped, so only an IRI that the lenient parser let through can break a row.
    if (row.length !== width || row.some(isUnclosedIri)) {
      throw new OntograftError(
        'syntax-error',
        `An IRI holds a tab or a line break: ${row.find(isUnclosedIri) ?? row[0]}`,
      );
    }
    yield row;
    start = end + 1;
  }
}
