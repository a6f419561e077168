import { unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { tsvLine } from '#src/cli/tsv';
import { readTerms } from '#src/syntax/terms/read';
import { jsonLines, ontograft } from './support/cli.js';
import { EXAMPLE } from './support/files.js';

const read = (content, name = 'terms', warn = undefined) => readTerms(Buffer.from(content), name, warn);
const requests = async (content) => (await read(content)).map((term) => term.request ?? term);
const workbook = (...sheets) => writeWorkbook(sheets.map((data) => ({ data, dateFormat: 'd-mmm' }))).toBuffer();

const TERMS = [{ label: 'viol', definition: 'Bowed, fretted.', synonyms: ['gamba', 'viole'] }, { label: 'oud' }];
const CSV = 'label,definition,synonyms\nviol,"Bowed, fretted.",gamba|viole\noud,,\n';

test.each(
  Object.entries({
    CSV,
    TSV: 'Term\tDescription\tSynonym(s)\nviol\tBowed, fretted.\tgamba; viole\noud\n',
    semicolons: 'sep=;\n NAME ;Definition;Synonyms\nviol;Bowed, fretted.;"gamba;viole"\n;;\noud;;\n',
    'a byte-order mark and CRLF': `\uFEFF${CSV.replaceAll('\n', '\r\n')}`,
    CR: CSV.replaceAll('\n', '\r'),
    'a fence and a comment': `\`\`\`csv\n${CSV}# checked\n\`\`\``,
    'a title': `New terms\n"Draft, by Ana\n\n${CSV}`,
    'a ROBOT template': CSV.replace('\n', '\nLABEL,A IAO:0000115,A oboInOwl:hasExactSynonym\n'),
    'JSON Lines': `${JSON.stringify(TERMS[0])}\n\n{"label":"oud","parent":null}`,
    'a JSON array': JSON.stringify(TERMS, null, 2),
  }),
)('reads %s', async (_, content) => {
  expect(await requests(content)).toEqual(TERMS);
});

test('a bare list keeps its commas, brackets and quotes', async () => {
  const labels = ['[4Fe-4S] cluster', 'diabetes mellitus, type 2', '1,2-diol', '12" cymbal'];
  for (const heading of ['', 'label\n', 'A title\n\nlabel\n']) {
    expect(await requests(heading + labels.join('\n'))).toEqual(labels.map((label) => ({ label })));
  }
});

test('a workbook gives its first table, by the row numbers of the sheet', async () => {
  const table = [['Title'], [null], ['ID', 'Label'], [7, 'viol'], [8, new Date(0)]];
  expect(await read(await workbook([['Read me']], table))).toEqual([
    { row: 4, request: { id: '7', label: 'viol' } },
    { id: '8', row: 5, error: expect.stringContaining('date') },
  ]);
});

test('a passage is split round the label', async () => {
  const terms = await requests('label,context\nC++ (x),İ c++ (X) too\noud,A lute\n');
  expect(terms.map(({ context }) => context)).toEqual([
    { left: 'İ ', right: ' too' },
    { left: 'A lute', right: '' },
  ]);
});

test('the apostrophe before a formula is taken off, and no other', async () => {
  expect(await requests(`label\tid\n${tsvLine(['=viol', "'tis"])}`)).toEqual([{ label: '=viol', id: "'tis" }]);
});

test('a bad row has its line number, and the others go on', async () => {
  expect(
    await read('id,label,definition,parent\n1,viol,"two\nlines",\n2,oud,short, fretless,\n3,,x,\n4,lute,,'),
  ).toEqual([
    { row: 2, request: { id: '1', label: 'viol', definition: 'two\nlines' } },
    { id: '2', row: 4, error: expect.stringContaining('5 cells under 4 headings') },
    { id: '3', row: 5, error: 'It has no label.' },
    { row: 6, request: { id: '4', label: 'lute' } },
  ]);
});

test('a column that is not read is named', async () => {
  const content = Buffer.from('label,child\nviol,violone');
  const warnings = [];
  await read(content, 'terms', (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringContaining('"child"')]);
});

test.each([
  ['label,name\na,b', 'two label columns'],
  ['viol,bowed\noud,plucked', 'no header'],
  ['viol\tbowed\noud', 'no header'],
  ['age\nname\nweight', 'row 2 may be a term or the header'],
  ['label,definition\nviol,"bowed\noud,plucked', 'row 2 opens a quote'],
  ['label,definition\nviol,"bowed\noud,"plucked"', 'row 2 opens a quote'],
  ['[{"label":"viol"},', 'not JSON'],
  ['<!DOCTYPE html>', 'web page'],
  [[0xd0, 0xcf, 0x11, 0xe0], '.xls'],
  ['PK\x03\x04', 'not a whole xlsx'],
  ['label,definition\n\n', 'no terms'],
  ['', 'no terms'],
])('%j is refused', async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    name: 'OntograftError',
    message: expect.stringContaining(message),
  });
});

test('size is limited, as stored and unzipped', async () => {
  const swollen = zipSync({ 'sheet.xml': new Uint8Array(2 ** 26 + 1) }, { level: 1 });
  for (const bytes of [swollen, new Uint8Array(2 ** 26 + 1)]) {
    await expect(readTerms(bytes, 'terms')).rejects.toMatchObject({ code: 'limit-exceeded' });
  }
});

test('place reads standard input, answers a bad row in its place, and fails at the end', async () => {
  const input = '{"id":"a","label":"viol","hide":"no such class"}\n{oops\n{"label":"bass trombone"}\n';
  const flags = ['--model', 'none', '--format', 'jsonl', '--input', '-'];
  const { status, stdout, stderr } = await ontograft(['place', EXAMPLE, ...flags], { input });
  expect(jsonLines(stdout)).toMatchObject([{ id: 'a', row: 1 }, { row: 2 }, { label: 'bass trombone' }]);
  expect(stderr).toContain('standard input, row 2: It is not JSON');
  expect(status).toBe(1);
});

test('a workbook with a stray cell in its far corner is refused', async () => {
  const parts = unzipSync(await workbook([['label'], ['viol']]));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = Buffer.from(Buffer.from(parts[sheet]).toString().replace('"A2"', '"XFD1048576"'));
  await expect(read(zipSync(parts))).rejects.toThrow('row 1048576 and column 16384');
});
