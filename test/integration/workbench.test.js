import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { accessibilityFaults, launchChromium } from '../support/browser.js';
import { serve } from '../support/cli.js';
import { EXAMPLE, fileWith, PREFIXES, turtleFile } from '../support/files.js';

const ORIGINAL = readFileSync(EXAMPLE, 'utf8');
const PETS = `:Animal a owl:Class ; rdfs:label "animal" .
:Dog a owl:Class ; rdfs:label "dog" ; rdfs:subClassOf :Animal .
:Pug a owl:Class ; rdfs:label "pug" ; rdfs:subClassOf :Dog .
`;

let browser, page, server, pageFaults;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser?.close());
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  pageFaults = [];
  page.on('pageerror', ({ message }) => pageFaults.push(message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && pageFaults.push(message.text()));
});
afterEach(async () => {
  await page.close();
  await server?.stop();
  expect(pageFaults).toEqual([]);
});

async function visit(...args) {
  server = await serve([...args, '--model', 'none'], { TMPDIR: process.env.TEST_SCRATCH });
  await page.goto(server.url);
}

const region = (name) => page.getByRole('region', { name, exact: true });
const button = (name) => page.getByRole('button', { name, exact: true });
const checkbox = (list, name) => region(list).getByRole('checkbox', { name, exact: true });
const label = () => page.getByRole('textbox', { name: 'New term' });
const see = (text, within = page) => within.getByText(text).first().waitFor();
const seeSelected = (text) => see(text, page.getByRole('treeitem', { selected: true }));
const suggested = () => page.locator('.suggestions[aria-busy=false]').waitFor();
const previewed = () => page.getByRole('group', { name: 'Diff' }).waitFor();

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function find(text) {
  await page.getByRole('combobox', { name: 'Find a class' }).fill(text);
  await page.getByRole('listbox').waitFor();
  await press('Enter');
  await seeSelected(text);
}

test('a term is placed, saved to a copy of the example, and undone', async () => {
  await visit();
  const file = /copy of the example: (.*)/.exec(server.log)[1];
  await label().pressSequentially('double-reed instrument');
  await suggested();
  await checkbox('Parents', 'reed instrument').check();
  await find('oboe');
  await button('As child').click();
  await see('Redundant, and removed');
  await page.getByRole('img', { name: 'double-reed instrument, under reed instrument, and over oboe' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(readFileSync(file, 'utf8')).toBe(ORIGINAL);

  await button('Accept and save').click();
  await seeSelected('double-reed instrument');
  expect(readFileSync(file, 'utf8')).toContain('"double-reed instrument"@en');
  expect(readFileSync(EXAMPLE, 'utf8')).toBe(ORIGINAL);

  await button('Undo').click();
  await previewed();
  expect(readFileSync(file, 'utf8')).toBe(ORIGINAL);
  expect(await label().inputValue()).toBe('double-reed instrument');
});

test('a list is reviewed by keyboard alone, across a reload', async () => {
  const file = fileWith('instruments.ttl', ORIGINAL);
  const terms = 'label,definition\nbass trombone,A trombone that is low.\n,Nameless.\nkazoo,\nviolins,\n';
  await visit(file);
  await button('Review').press('Enter');
  await page.getByLabel('List of terms').setInputFiles(fileWith('terms.csv', terms));
  await see('1 warning', region('Queue'));
  await suggested();
  await press('1');
  await previewed();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('a');
  await see('1 of 3 reviewed');
  await press('e', 'End', 's', 'Escape', 's');

  await page.reload();
  await see('2 of 3 reviewed');
  await see('kazoos', region('Queue'));
  await see('violin', region('Duplicates'));
  await suggested();
  await press('d');
  await previewed();
  await press('a');
  await see('Every term of this list has been reviewed.');
  expect(readFileSync(file, 'utf8')).toMatch(/"violins"@en[^]*"bass trombone"@en/);

  await press('u');
  await see('2 of 3 reviewed');
  await previewed();
  await press('u');
  await see('1 of 3 reviewed');
  expect(await label().inputValue()).toBe('bass trombone');
  expect(readFileSync(file, 'utf8')).toBe(ORIGINAL);
});

test('a mention is selected in a paragraph, and its answer does not outlast it', async () => {
  await visit(turtleFile(PETS));
  await page.getByText('Take the term from a paragraph').click();
  await page.getByLabel('Paragraph').fill('They keep a kind of dog, the beagle');
  await press('Control+Shift+ArrowLeft');
  await see('beagle', page.locator('mark'));
  await checkbox('Parents', 'dog').waitFor();
  expect(await label().inputValue()).toBe('beagle');

  const rowsAfterTyping = await label().evaluate(async (input) => {
    input.value = 'cat';
    input.dispatchEvent(new Event('input'));
    await new Promise((resolve) => setTimeout(resolve));
    return input.ownerDocument.querySelectorAll('.suggestion').length;
  });
  expect(rowsAfterTyping).toBe(0);
});

test('markup in an ontology stays text', async () => {
  const markup = '<img src=x onerror=alert(1)> <b>cat</b>';
  await visit(turtleFile(`${PETS}:Cat a owl:Class ; rdfs:label "${markup}" ; obo:IAO_0000115 "${markup}" .`));
  await label().fill(`wild ${markup}`);
  await checkbox('Parents', markup).check();
  await find(markup);
  await previewed();
  for (const name of ['Picture', 'Selected class', 'Change'])
    await see(markup, region(name).locator('text, h3, .added'));
  expect(await page.locator('main :is(img, b)').count()).toBe(0);
  expect((await fetch(server.url)).headers.get('content-security-policy')).toContain("default-src 'none'");
});

test('a refusal is shown, and a file that cannot be written gives a download', async () => {
  await visit(turtleFile(PETS), fileWith('packed.ttl.gz', gzipSync(PREFIXES + PETS)));
  await page.getByRole('combobox', { name: 'Ontology' }).selectOption('packed');
  await label().fill('pug');
  await find('dog');
  await button('As parent').click();
  await region('Change').getByRole('alert').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await label().fill('beagle');
  await see('gzipped');
  expect(await button('Accept and save').isDisabled()).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Turtle').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"beagle"');
});

test('SPARQL runs the examples and typed queries, and shows errors', async () => {
  await visit();
  await button('SPARQL').click();
  await button('Children of a class').click();
  await see('tenor saxophone', region('Results'));
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('A branch as SKOS').click();
  await see('broader', region('Results'));

  await page.getByRole('textbox', { name: 'SPARQL query' }).click();
  await press('Control+a', 'Backspace');
  await page.keyboard.insertText('ASK { ?s ?p ?o }');
  await press('Control+Enter');
  await see('Yes', region('Results'));
  await press('Backspace', 'Control+Enter');
  await region('Results').getByRole('alert').waitFor();
});

test('categories are shown for a term, and charted with the links that cross them', async () => {
  const markup = '<b>rock</b>';
  // Each is under both a process and a material thing, so one of its links crosses.
  const crossings = Array.from(
    { length: 60 },
    (_, number) =>
      `:Explosion${number} a owl:Class ; rdfs:label "explosion ${number}" ; obo:IAO_0000115 "A sudden violent event." ; rdfs:subClassOf :Event, :Rock .`,
  );
  await visit(
    turtleFile(`${PETS}:Animal rdfs:subClassOf obo:BFO_0000040 .
:Rock a owl:Class ; rdfs:label "${markup}" ; rdfs:subClassOf obo:BFO_0000040 .
:Event a owl:Class ; rdfs:subClassOf obo:BFO_0000015 .
${crossings.join('\n')}`),
    fileWith('single.ttl', `${PREFIXES}:Dog a owl:Class .`),
  );
  await label().fill('dog bark');
  await page.getByRole('textbox', { name: 'Definition' }).fill('The sudden occurrence of a loud sound made by a dog.');
  await see(/DOLCE: perdurant \d+%/, region('Term'));
  await see('its category is physical-endurant', region('Parents').locator('.warning'));
  await find('dog');
  await button('As parent').click();
  await previewed();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Accept and save').click();
  await seeSelected('dog bark');

  await button('Categories').click();
  const row = (name) => region('Distribution').getByRole('row', { name });
  await see('from links to DOLCE or BFO');
  await row(/^physical endurant .* 6 \d/).waitFor();
  await button('Undo').click();
  await row(/^physical endurant .* 5 \d/).waitFor();
  await see('60 links');
  expect(await region('Crossing links').locator('tbody tr').count()).toBe(50);
  await button('Next').click();
  await see('51 to 60');
  await region('Crossing links').getByRole('button', { name: markup }).first().click();
  await seeSelected(markup);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button('Five categories').click();
  await row(/^endurant .* 5 \d/).waitFor();
  expect(await region('Distribution').getByRole('rowheader').count()).toBe(5);

  await page.getByRole('combobox', { name: 'Ontology' }).selectOption('single');
  await see('1 class: 0 from links');
  await see('No subclass link crosses categories.');
});

test('the page keeps its work while the server is away, and reconnects', async () => {
  const file = turtleFile(PETS);
  await visit(file);
  await label().fill('guide dog');
  await checkbox('Parents', 'dog').check();
  await server.stop();
  await see('Disconnected');
  expect(await button('Accept and save').isDisabled()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  server = await serve([file, '--model', 'none', '--port', new URL(server.url).port]);
  await button('Accept and save').click();
  await see('Saved “guide dog” under dog.');
});

test('a token is asked for, or taken out of the address', async () => {
  await visit(turtleFile(PETS), '--token', 'a+secret');
  await page.getByLabel('Token').fill('guess');
  await press('Enter');
  await see('refused that token');
  await page.getByLabel('Token').fill('a+secret');
  await press('Enter');
  await see('3 classes');

  await page.close();
  page = await browser.newPage();
  await page.goto(`${server.url}#token=a+secret`);
  await see('3 classes');
  expect(page.url()).not.toContain('secret');
});

test('a tree of 100,000 classes under one parent keeps few rows in the page', async () => {
  const parts = Array.from(
    { length: 100_000 },
    (_, number) => `:part${number} a owl:Class ; rdfs:subClassOf :Animal .`,
  );
  await visit(turtleFile(PETS + parts.join('\n')));
  await find('pug');
  await page.getByRole('tree').press('End');
  await seeSelected('99999');
  await press('ArrowUp');
  await seeSelected('99998');
  expect(await page.getByRole('treeitem').count()).toBeLessThan(80);

  await press('ArrowLeft', 'ArrowLeft');
  await page.getByRole('treeitem', { name: 'animal', expanded: false }).waitFor();
  await find('54321');
  expect(await page.getByRole('treeitem').count()).toBeLessThan(80);
}, 120_000);
