import type { HouseStyle, NamedClass, TextStyle } from '../owl/facts.js';
import type { StatedAxiom } from '../owl/stated-axioms.js';
import { OBO, OBO_IN_OWL, RDFS, SKOS } from '../owl/vocabulary.js';
import type { NameReader } from './names.js';
import type { Rows } from './tables.js';
import { iriOf, isIri, literalOf } from './terms.js';

/** How the edited file writes its classes, with the usual choices for what it has none of yet. */
export function readHouseStyle(
  schemes: Rows,
  names: NameReader,
  own: NamedClass[],
  axioms: StatedAxiom[],
  isThesaurus: boolean,
): HouseStyle {
  const iris = own.map(({ iri }) => iri);
  const isObo = iris.filter((iri) => iri.startsWith(OBO)).length * 2 > iris.length;
  const label = names.habit(iris, ['label']) ?? { property: isThesaurus ? `${SKOS}prefLabel` : `${RDFS}label` };
  const usual = (obo: string, skos: string): TextStyle => ({ ...label, property: isObo ? obo : SKOS + skos });
  const style = {
    label,
    synonym: names.habit(iris, ['synonym']) ?? usual(`${OBO_IN_OWL}hasExactSynonym`, 'altLabel'),
    definition: names.habit(iris, names.definitionRoles) ?? usual(`${OBO}IAO_0000115`, 'definition'),
  };
  if (!isThesaurus) return style;

  const count = (link: StatedAxiom['skos']) =>
    axioms.filter(({ skos, document }) => skos === link && document === 0).length;
  const links = (['broader', 'narrower'] as const).filter(
    (link) => count(link) * 2 > Math.max(count('broader'), count('narrower')),
  );
  const [[scheme, size] = []] = schemes;
  const isCommon = scheme && isIri(scheme) && Number(literalOf(size).value) * 2 > own.length;
  return {
    ...style,
    thesaurus: { links: links.length > 0 ? links : ['broader'], scheme: isCommon ? iriOf(scheme) : undefined },
  };
}
