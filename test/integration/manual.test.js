import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startServer, Workspace } from 'ontograft';
import { packagePath } from '#src/runtime/package';
import { BIN } from '../support/cli.js';
import { folderWith } from '../support/files.js';

const pages = [
  'README.md',
  ...readdirSync(packagePath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(packagePath(page), 'utf8').matchAll(/^```(sh|js)\n(.*?)^```$/gms)].map(([, language, code]) => ({
    page,
    language,
    code,
  })),
);

// The server is running already, and npm's own commands are what CI is made of.
const PRELUDE = `set -e
  ontograft() { [ "$1" = serve ] || "${process.execPath}" "${BIN}" "$@"; }
  npx() { "$@"; }
  npm() { :; }
  curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }`;

let folder, workspace, server;
beforeAll(async () => {
  folder = folderWith();
  for (const name of ['ontologies', 'queries']) cpSync(packagePath(name), join(folder, name), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packagePath(), join(folder, 'node_modules/ontograft'));
  workspace = await Workspace.open(join(folder, 'ontologies/instruments.ttl'));
  server = await startServer([workspace], { port: 0 });
});
afterAll(async () => {
  await server.close();
  workspace.close();
});

test.each(examples)('an example in $page runs (%#)', async ({ language, code }) => {
  const local = code.replaceAll(':7878', `:${new URL(server.url).port}`);
  const [program, ...args] =
    language === 'sh'
      ? ['bash', '-c', `${PRELUDE}\n${local}`]
      : [process.execPath, '--input-type=module', '--eval', local];
  const { stderr } = await promisify(execFile)(program, args, { cwd: folder, env: process.env, maxBuffer: 2 ** 26 });
  expect(stderr).not.toMatch(/^(error|warning)/m);
});

test('each link between the pages leads to a file, and to a heading in it', () => {
  const anchors = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...pages, 'ARCHITECTURE.md'].flatMap((page) =>
    [...readFileSync(packagePath(page), 'utf8').matchAll(/\]\((?!https?:)([\w./-]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = readFileSync(path ? packagePath(page, '..', path) : packagePath(page), 'utf8');
        return anchor && !anchors(target).includes(anchor) ? `${page}: ${link}` : [];
      },
    ),
  );
  expect(broken).toEqual([]);
});
