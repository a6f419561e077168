import { readFileSync } from 'node:fs';
import { turtleFile } from './support/files.js';
import { open } from './support/workspaces.js';

const openTurtle = (turtle) =>
  open(turtleFile(`@prefix dolce: <http://www.loa-cnr.it/ontologies/DOLCE-Lite.owl#> . ${turtle}`));

const byLabel = (classes) => Object.fromEntries(classes.map(({ label, category }) => [label, category]));
const under = (parent, children) =>
  children
    .split(' ')
    .map((child) => `:${child} rdfs:subClassOf :${parent} .`)
    .join('\n');
const TOOLS = under('Tool', 'Hammer Knife Saw Drill Shovel');
const REACTIONS = 'Oxidation Combustion Fermentation Hydrolysis Corrosion';
const PROCESSES = under('Chemical_process', REACTIONS);

test('a term is categorised by its label, its definition or both', async () => {
  const terms = [
    { label: 'oak tree' },
    { definition: 'the process by which wood decays' },
    { label: 'zyx', definition: 'the quality of being kind' },
  ];
  const workspace = await openTurtle(TOOLS);
  const results = await workspace.categorise({ terms });
  expect(results.map(({ category }) => category)).toEqual(['physical-endurant', 'perdurant', 'quality']);
  expect(Object.values(results[0].scores).reduce((sum, score) => sum + score)).toBeCloseTo(1);

  const [merged] = await workspace.categorise({ terms, classes: 5 });
  expect(merged).toMatchObject({
    category: 'endurant',
    iri: 'http://www.loa-cnr.it/ontologies/DOLCE-Lite.owl#endurant',
  });
  expect(Object.keys(merged.scores)).toHaveLength(5);
  await expect(workspace.categorise({ terms: [{}] })).rejects.toMatchObject({ code: 'bad-request' });
});

test('ancestors and children settle an ambiguous label', async () => {
  const categoryIn = async (turtle) => byLabel(await (await openTurtle(turtle)).categorise()).press;
  expect(await categoryIn(`${TOOLS} :Press rdfs:subClassOf :Tool .`)).toBe('physical-endurant');
  expect(await categoryIn(under('Press', REACTIONS))).toBe('perdurant');
});

test('a link to DOLCE or BFO wins over a guess, unless links disagree', async () => {
  const workspace =
    await openTurtle(`${TOOLS} :Tool rdfs:subClassOf dolce:quality . :Oak rdfs:subClassOf obo:BFO_0000015 .
    :Birch_tree rdfs:subClassOf :Tool, :Oak .`);
  const classes = await workspace.categorise();
  expect(byLabel(classes)).toMatchObject({ hammer: 'quality', oak: 'perdurant' });
  expect(classes.filter(({ source }) => source === 'model').map(({ label }) => label)).toEqual(['birch tree']);
  expect(byLabel(await workspace.categorise({ ignoreLinks: true })).hammer).toBe('physical-endurant');
});

test('crossings are listed, and the fewest axioms tie the rest to DOLCE', async () => {
  const workspace = await openTurtle(`${TOOLS} ${PROCESSES} ${under('Stuff', 'Tool Chemical_process')}`);
  const [file] = workspace.status().files;
  const before = readFileSync(file, 'utf8');
  expect((await workspace.crossings()).map(({ parent }) => parent.label)).toEqual(['stuff']);
  expect(await workspace.distribution()).toMatchObject({ classes: 13, linked: 0 });

  const { add, untied } = await workspace.tie({ action: 'apply' });
  const ties = add.map(({ readable }) => readable).filter((text) => text.includes('SubClassOf'));
  expect([ties.sort(), untied]).toEqual([
    ["'chemical process' SubClassOf perdurant", 'tool SubClassOf physical-endurant'],
    1,
  ]);
  expect((await workspace.tie()).add).toEqual([]);
  await workspace.undo();
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test("a placement has the term's category, and warns of a parent in another", async () => {
  const workspace = await openTurtle(TOOLS + PROCESSES);
  const { category, parents } = await workspace.place({
    label: 'hammer corrosion',
    definition: 'The process by which a hammer rusts.',
    top: 20,
  });
  const warningOn = (label) => parents.find((parent) => parent.label === label).warning;
  expect(category.category).toBe('perdurant');
  expect([warningOn('hammer'), warningOn('chemical process')]).toEqual([
    expect.stringContaining('physical-endurant'),
    undefined,
  ]);
});
