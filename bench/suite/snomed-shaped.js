/** Ontologies with the shape of SNOMED CT: several parents, defined classes, and existentials nested in role groups. */
import { Random } from '#src/runtime/random';

const list = (text) => text.split(' ');
const STARTS = list(
  'aden angi arthr bronch cardi cephal chondr col cyst derm encephal enter gastr gloss hem hepat hyster kerat laryng lymph mening my myel nephr neur ophthalm oste ot pancreat phleb pneum ren rhin splen thorac thromb ureter vas',
);
const ENDINGS = list(
  'al algia ectasis ic itis lysis malacia megaly oma osis pathy plasia plasty rrhage scopy stenosis',
);
const QUALIFIERS = list(
  'acquired acute anterior benign bilateral chronic closed congenital deep diffuse distal familial focal lateral left malignant medial mild open partial posterior primary proximal recurrent right secondary severe superficial traumatic',
);
const HEADS = list('disorder finding procedure structure substance morphology organism product observation device');
const ROLES = [
  'finding site',
  'associated morphology',
  'causative agent',
  'due to',
  'method',
  'procedure site',
  'occurrence',
];
const ROLE_GROUP = ':609096000';
const MOST_WORDS = 6;

const id = (number) => `:${1_000_000_000 + number}`;
const label = (subject, text, property = 'rdfs:label') => `AnnotationAssertion(${property} ${subject} "${text}"@en)`;
const all = (operands) => (operands.length > 1 ? `ObjectIntersectionOf(${operands.join(' ')})` : operands[0]);

/** Gives the text in functional syntax, and `termCount` terms that are made as the classes are but left out. */
export function snomedShaped(classCount, termCount, seed = 1) {
  const random = new Random(seed);
  const word = () => `${random.pick(STARTS)}o${random.chance(0.7) ? random.pick(STARTS) : ''}${random.pick(ENDINGS)}`;
  const labels = [...HEADS];
  const taken = new Set(labels);
  // Earlier classes are likelier parents, which gives a few hubs and a depth of about ten.
  const earlier = () => Math.floor(labels.length * random.next() ** 1.5);
  function nameUnder(parent) {
    const name = [
      random.chance(0.5) ? random.pick(QUALIFIERS) : word(),
      ...list(labels[parent]).slice(1 - MOST_WORDS),
    ].join(' ');
    return taken.has(name) ? nameUnder(parent) : name;
  }
  function roleGroup() {
    const roles = random.shuffled(ROLES.keys()).slice(0, 1 + Math.floor(3 * random.next()));
    const filler = () => id(Math.floor(earlier() / 20));
    return `ObjectSomeValuesFrom(${ROLE_GROUP} ${all(roles.map((role) => `ObjectSomeValuesFrom(:${100 + role} ${filler()})`))})`;
  }

  const lines = [
    'Prefix(:=<http://example.org/sct/>)',
    'Prefix(skos:=<http://www.w3.org/2004/02/skos/core#>)',
    'Ontology(<http://example.org/sct>',
    'Declaration(AnnotationProperty(skos:altLabel))',
    ...[[ROLE_GROUP, 'role group'], ...ROLES.map((name, role) => [`:${100 + role}`, name])].flatMap(
      ([property, name]) => [`Declaration(ObjectProperty(${property}))`, label(property, name)],
    ),
    ...HEADS.flatMap((name, number) => [`Declaration(Class(${id(number)}))`, label(id(number), name)]),
  ];
  while (labels.length < classCount) {
    const [own, parent] = [id(labels.length), earlier()];
    const parents = new Set([parent, ...(random.chance(0.35) ? [Math.floor(parent * random.next())] : [])]);
    const groups = [0.6, 0.2].filter((share) => random.chance(share)).map(roleGroup);
    const type = groups.length > 0 && random.chance(0.5) ? 'EquivalentClasses' : 'SubClassOf';
    const name = nameUnder(parent);
    lines.push(
      `Declaration(Class(${own}))`,
      label(own, name),
      `${type}(${own} ${all([...[...parents].map(id), ...groups])})`,
    );
    if (random.chance(0.5)) lines.push(label(own, `${labels[parent]}, ${list(name)[0]}`, 'skos:altLabel'));
    taken.add(name);
    labels.push(name);
  }
  const terms = Array.from({ length: termCount }, () => ({ label: nameUnder(earlier()) }));
  return { text: `${lines.join('\n')}\n)\n`, terms };
}
