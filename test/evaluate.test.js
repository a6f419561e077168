import { addedClasses } from '#src/evaluate/added-classes';
import { parseCases } from '#src/evaluate/cases';
import { withoutClasses } from '#src/evaluate/class-removal';
import { auroc, calibrationError } from '#src/evaluate/confidence';
import { measureDuplicates } from '#src/evaluate/duplicates';
import { hideClasses } from '#src/evaluate/hidden-classes';
import { hideSynonyms } from '#src/placement/ranker/hidden-synonyms';
import { measure } from '#src/evaluate/metrics';
import { parsePaperCases } from '#src/evaluate/paper-cases';
import { Snapshot } from '#src/hierarchy/snapshot';
import { evaluate } from '#src/index';
import { ontograft } from './support/cli.js';
import { EXAMPLE, fileWith, some, turtleFile } from './support/files.js';
import { edgeTexts, load, short, snapshotOf } from './support/snapshots.js';

const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const under = (name, ...parents) =>
  `:${name} a owl:Class ; rdfs:label "${name}" ${parents.map((parent) => `; rdfs:subClassOf ${parent}`).join(' ')} .\n`;
const quietly = { method: 'index', model: 'none', onWarning() {} };

describe('metrics', () => {
  const gold = (parents, children = [], restrictions = []) => ({ gold: { parents, children, restrictions } });
  const ranking = (...edges) => {
    const pairs = edges.map((edge) => edge.split('>'));
    return {
      edges: pairs.map(([parent, child]) => ({ parent: { id: parent }, child: child ? { id: child } : null })),
      parents: pairs.map(([id]) => ({ id, score: 0.75 })),
      restrictions: [{ id: 'r' }],
    };
  };

  test('any needs one gold edge, and all needs every one', () => {
    const cases = [gold(['A'], ['B', 'C']), gold(['A'], [], ['r'])];
    const metrics = measure(cases, [ranking('A>B', 'A', 'A>C'), ranking('X', 'A>B', 'A')], [1, 3]);
    expect(metrics.inner).toEqual({
      cases: 1,
      anyEdge: { 1: 1, 3: 1 },
      allEdges: { 1: 0, 3: 1 },
      parent: { 1: 1, 3: 1 },
    });
    expect(metrics.leaf.anyEdge).toEqual({ 1: 0, 3: 1 });
    expect(metrics.all.anyEdge).toEqual({ 1: 0.5, 3: 1 });
    expect(metrics).toMatchObject({ restrictions: { cases: 1, any: { 5: 1 } }, calibration: 0.25, auroc: 0.5 });
  });

  test('a figure with no cases is null', () => {
    const metrics = measure([gold(['A'])], [ranking('A')], [1]);
    expect([metrics.inner.anyEdge[1], metrics.restrictions.any[5], metrics.auroc]).toEqual([null, null, null]);
  });

  test('ties count half, and errors in different bins do not cancel', () => {
    const answer = (score, right) => ({ score, right });
    expect(auroc([answer(0.9, true), answer(0.5, true), answer(0.5, false), answer(0.1, false)])).toBe(0.875);
    expect(calibrationError([answer(1, false), answer(0, true)])).toBe(1);
  });

  test('the wrong class for a synonym is a false alarm', () => {
    const rows = [
      [['A', 'A2'], 'A2', 0.9],
      [['B'], 'B', 0.8],
      [['C'], 'X', 0.7],
      [[], 'X', 0.5],
      [['D'], 'D', 0.4],
      [[]],
    ];
    const cases = rows.map(([classes]) => ({ classes }));
    const rankings = rows.map(([, id, score]) => ({ duplicates: id ? [{ id, score }] : [] }));
    expect(measureDuplicates(cases, rankings)).toEqual({
      synonyms: 4,
      newTerms: 2,
      precision: 0.5,
      recall: 0.5,
      best: { recall: 0.5, threshold: 0.8 },
    });
  });
});

describe('hiding', () => {
  test('a removed class leaves no trace, and its children move up', async () => {
    const whole = await snapshotOf(
      under('A') +
        under('Gone1', ':A', some(':only', ':A')) +
        under('Gone2', ':Gone1') +
        under('B', ':Gone2', some(':r', ':Gone1'), some(':r', ':A')),
    );
    const removed = new Set(['Gone1', 'Gone2'].map((name) => whole.classNumber(`http://x/${name}`)));
    const facts = withoutClasses(whole.facts, removed);
    expect(JSON.stringify(facts)).not.toMatch(/Gone|only/);
    expect(edgeTexts(new Snapshot(facts), 1)).toEqual(['A > B', 'B > NULL', 'some(r A) > B']);
  });

  test('the sample is seeded, and a small share', async () => {
    const { snapshot: whole } = await load(EXAMPLE);
    const { snapshot, cases } = hideClasses(whole, 1_000, 1);
    expect(cases.length).toBeLessThanOrEqual(Math.ceil(whole.nodes.length / 10));
    expect(snapshot.nodes).toHaveLength(whole.nodes.length - cases.length);
    for (const { request, gold } of cases) {
      expect(snapshot.classNumber(request.id)).toBeUndefined();
      expect(gold.parents).not.toEqual([]);
    }
    expect(hideClasses(whole, 1_000, 1).cases).toEqual(cases);
    expect(hideClasses(whole, 1_000, 2).cases).not.toEqual(cases);
  });

  test('a synonym that another name repeats is not hidden', async () => {
    const { facts } = await snapshotOf(`
      :A a owl:Class ; rdfs:label "viola" ; oboInOwl:hasExactSynonym "Viola", "alto" .
      :B a owl:Class ; rdfs:label "cello" ; oboInOwl:hasExactSynonym "CELLO" .`);
    const result = hideSynonyms(facts, 5, 1);
    expect(result.hidden).toEqual([{ label: 'alto', iri: 'http://x/A' }]);
    expect(result.facts.classes[0].synonyms).not.toContain('alto');
    expect(facts.classes[0].synonyms).toContain('alto');
  });
});

test('added classes get their nearest old ancestors and descendants', async () => {
  const shared = under('Root') + under('A', ':Root', some(':r', ':Root')) + under('B', ':A');
  const earlier = await snapshotOf(shared + under('C', ':B'));
  const later = await snapshotOf(
    shared +
      under('Upper', ':A', ':B', some(':r', ':A'), some(':unused', ':A'), some(':r', ':Lower')) +
      under('Lower', ':Upper') +
      under('C', ':Lower') +
      under('Branch', ':Root') +
      ':Namesake rdfs:label "c" ; rdfs:subClassOf :A .',
  );
  const text = ({ request, gold }) =>
    short(`${request.label}: ${gold.parents} > ${gold.children}; ${gold.restrictions}`);
  expect(addedClasses(earlier, later).map(text)).toEqual(['Lower: B > C; ', 'Upper: B > C; some(r A)']);
});

describe("the paper's files", () => {
  const sct = (id) => `http://snomed.info/id/${id}`;
  const mention = {
    context_left: 'an ',
    mention: 'acute lung disease',
    context_right: '.',
    label_concept: 'SCTID-less',
  };
  const complex = '[EX.](<7> [AND]([EX.](<8> <3>) <1>))';
  const mentionLevel = lines({ ...mention, 'parents-children_concept': `2-SCTID_NULL|${complex}-SCTID_NULL` });

  test('both levels give the same case', () => {
    const pairs = ['2', complex].map((parent) => ({ ...mention, parent_concept: parent, child_concept: 'SCTID_NULL' }));
    const cases = parsePaperCases(mentionLevel, 'test.jsonl');
    expect(parsePaperCases(lines(...pairs), 'test.jsonl')).toEqual(cases);
    expect(parsePaperCases(lines({ ...mention, parents_concept: `2|${complex}` }), 'test.jsonl')).toEqual(cases);
    expect(cases).toMatchObject([{ request: { context: { left: 'an ' } }, gold: { parents: [sct(2)], children: [] } }]);
  });

  test('a concept that the ontology has is hidden from its own mention', () => {
    const [{ request }] = parsePaperCases(lines({ ...mention, label_concept: '4', parents_concept: '2' }), 'test');
    expect(request.hide).toBe(sct(4));
  });

  test('complex edges are matched', async () => {
    const ontology = turtleFile(`@prefix s: <${sct('')}> .
      s:1 rdfs:label "acute" ; a owl:Class . s:3 rdfs:label "lung" ; a owl:Class . s:2 rdfs:label "disease" .
      s:4 rdfs:label "acute disease of lung" ;
        rdfs:subClassOf s:2, ${some('s:7', `[ owl:intersectionOf (s:1 ${some('s:8', 's:3')}) ]`)} .`);
    const row = { ...mention, parent_concept: complex, child_concept: '4' };
    const cases = fileWith('test.jsonl', `\uFEFF${lines(row)}`);
    expect(await evaluate(ontology, { ...quietly, cases, k: [20] })).toMatchObject({
      source: 'paper',
      all: { anyEdge: { 20: 1 }, parent: { 20: null } },
      unknownGold: { cases: 0 },
    });
  });

  test.each(['[EX.](<7>)', '[EX.](<7> <3>', '[EX.](<7> <3>))', '[XYZ](<7> <3>)'])('%s is refused', (parent) => {
    const text = lines({ ...mention, parents_concept: parent });
    expect(() => parsePaperCases(text, 'test.jsonl')).toThrow(/^test.jsonl, row 1: .* is not a concept/);
  });
});

describe('a file of cases', () => {
  const ontology = () => turtleFile(under('horn') + under('tuba', ':horn'));
  const casesFor = (...parents) =>
    fileWith(
      'cases.jsonl',
      lines(...parents.map((name) => ({ label: 'bass tuba', gold: { parents: [`http://x/${name}`] } }))),
    );

  test('gold that the ontology lacks is reported', async () => {
    const warnings = [];
    const options = { ...quietly, cases: casesFor('tuba', 'absent'), onWarning: (message) => warnings.push(message) };
    const { all, unknownGold } = await evaluate(ontology(), options);
    expect([all.anyEdge[10], unknownGold]).toEqual([0.5, { cases: 1, classes: ['http://x/absent'] }]);
    expect(warnings).toEqual([expect.stringContaining('1 of 2 cases')]);
  });

  test('cases for another ontology are refused', async () => {
    await expect(evaluate(ontology(), { ...quietly, cases: casesFor('absent') })).rejects.toThrow('No gold parent');
  });

  test.each([
    ['', 'cases has no rows'],
    ['{"label":"a"}', 'cases, row 1: gold'],
    ['{"label":"a","gold":{"parents":["b"]}}\n{', 'cases, row 2: It is not JSON'],
  ])('%j is refused', (text, message) => {
    expect(() => parseCases(text, 'cases')).toThrow(message);
  });
});

describe('the command', () => {
  const run = (...args) => ontograft(['evaluate', '--method', 'index', '--model', 'none', ...args]);

  test('prints a table', async () => {
    const { stdout, stderr } = await run(EXAMPLE, '--sample', '1000', '--duplicates');
    expect(stdout).toMatch(/^InR_any@10 +0\.\d{3}/m);
    expect(stdout).toMatch(/^duplicate precision .* (\d+) synonyms, \1 new terms$/m);
    expect(stderr).toContain('not 1000');
  });

  test('compares versions, as JSON', async () => {
    const earlier = under('Root') + under('horn', ':Root');
    const versions = ['--old', turtleFile(earlier), '--new', turtleFile(earlier + under('bass_horn', ':horn'))];
    const { stdout } = await run(...versions, '--k', '2,7', '--label-only', '--format', 'json');
    expect(JSON.parse(stdout)).toMatchObject({
      source: 'versions',
      labelOnly: true,
      all: { cases: 1, parent: { 7: 1 } },
    });
  });

  test.each([
    [['--old', EXAMPLE], 'either an ontology, or --old with --new'],
    [[EXAMPLE, '--new', EXAMPLE], 'adds no labelled class'],
    [[EXAMPLE, '--new', EXAMPLE, '--cases', EXAMPLE], 'not both'],
    [[EXAMPLE, '--k', '1,x'], 'k.1:'],
  ])('refuses bad flags (%#)', async (args, message) => {
    const { status, stderr } = await run(...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});
