import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '#src/runtime/package';
import { folderWith } from '../support/files.js';
import { freePort, start } from '../support/servers.js';

const LONG = 600_000;
const EXAMPLE = 'node_modules/ontograft/ontologies/instruments.ttl';
// Under `npm test`, npm passes this checkout's settings down in the environment.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const place = (folder) =>
  run(folder, 'npx', 'ontograft', 'place', EXAMPLE, 'bass trombone', '--model', 'Xenova/all-MiniLM-L6-v2');

/** Installs with no flags in a new project, which must then place a term and serve the workbench. */
async function checkInstall(source) {
  const folder = folderWith({ 'package.json': '{ "private": true }' });
  run(folder, 'npm', 'install', source);
  expect(place(folder)).toMatch(/Parents\n.*trombone/);
  expect(existsSync(join(folder, 'node_modules/ontograft/trainer/__main__.py'))).toBe(true);

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const args = ['serve', EXAMPLE, '--port', String(port)];
  const stop = await start(join(folder, 'node_modules/.bin/ontograft'), args, folder, `${url}/health`);
  try {
    expect(await (await fetch(url)).text()).toContain('main.js');
    expect((await fetch(`${url}/main.js`)).headers.get('content-type')).toContain('javascript');
  } finally {
    await stop();
  }
  return folder;
}

test(
  'the packed package works, on either ONNX Runtime',
  async () => {
    const packed = folderWith();
    run(packagePath(), 'npm', 'pack', '--ignore-scripts', '--pack-destination', packed);
    const folder = await checkInstall(join(packed, readdirSync(packed)[0]));
    rmSync(join(folder, 'node_modules/onnxruntime-node'), { recursive: true, force: true });
    expect(place(folder)).toMatch(/Parents\n.*trombone/);
  },
  LONG,
);

test('the last commit works from a git URL', () => checkInstall(`git+${pathToFileURL(packagePath()).href}`), LONG);
