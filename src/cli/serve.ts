import { once } from 'node:events';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { limits } from '../runtime/limits.js';
import { packagePath } from '../runtime/package.js';
import type { Server, ServerOptions } from '../server/server.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import type { Workspace } from '../workspace/workspace.js';
import { addLanguageModelOptions, addModelOptions, addOntologyOptions, openWorkspace, secrets } from './options.js';
import { endProgress, report } from './terminal.js';

export const serveCommand = new Command('serve')
  .description('Serve ontologies over HTTP, WebSocket and SPARQL, with a workbench')
  .argument('[ontology...]', 'the files (default: a scratch copy of the example)')
  .option('--open', 'open the workbench in a browser')
  .option('--port <n>', 'the port; 0 takes any free one', Number, 7878)
  .option('--host <address>', 'the address to listen on; any but loopback needs a token (default: 127.0.0.1)')
  .addOption(new Option('--token <secret>', 'a secret that every client must send').env('ONTOGRAFT_TOKEN'))
  .option(
    '--allow-origin <origin>',
    'another web page that may use the server (repeat the flag)',
    (origin, earlier: string[] = []) => [...earlier, origin],
  )
  .option('--query-seconds <n>', `how long a SPARQL query may run (default: ${limits.querySeconds})`, positiveNumber)
  .addOption(
    new Option('--log-level <name>', 'what to log')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
  )
  .action(serve);
addOntologyOptions(addLanguageModelOptions(addModelOptions(serveCommand)));

async function serve(locations: string[], flags: WorkspaceOptions & ServerOptions & { open?: boolean }): Promise<void> {
  const { open, port, host, token, allowOrigin, logLevel, ...workspaceOptions } = flags;
  const options = { port, host, token, allowOrigin, logLevel, mirrors: { ...workspaceOptions, ...secrets } };
  // The other commands start faster without express and ws.
  const { startServer } = await import('../server/server.js');
  const { Access } = await import('../server/access.js');
  // A refusal should come before the ontologies are loaded, which may take minutes.
  new Access(options);
  const workspaces: Workspace[] = [];
  try {
    for (const location of locations.length > 0 ? locations : [await copyOfExample()]) {
      workspaces.push(await openWorkspace(location, { ...workspaceOptions, preloadModel: true }));
    }
    const server = await startServer(workspaces, options);
    if (open) void openInBrowser(server.url);
    await runUntilStopped(server, workspaces);
  } finally {
    for (const workspace of workspaces) workspace.close();
    endProgress();
  }
}

async function runUntilStopped(server: Server, workspaces: Workspace[]): Promise<void> {
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  report(`Serving ${workspaces.map(({ name }) => name).join(', ')} at ${server.url}`);
  const prepareAll = async () => {
    for (const workspace of workspaces) await workspace.prepare();
  };
  try {
    await Promise.race([stopped, prepareAll().then(() => stopped)]);
  } finally {
    await server.close();
  }
}

/** Accepting a term edits the file, and the shipped one must stay as it is. */
async function copyOfExample(): Promise<string> {
  const name = 'instruments.ttl';
  const copy = join(await mkdtemp(join(tmpdir(), 'ontograft-')), name);
  // copyFile would keep the mode of a read-only installation.
  await writeFile(copy, await readFile(packagePath('ontologies', name)));
  report(`Changes go to a scratch copy of the example: ${copy}`);
  return copy;
}

/** The address holds no token, which would show in the list of processes. The page asks for it. */
async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch {
    report(`No browser could be opened. The workbench is at ${url}`);
  }
}

function positiveNumber(text: string): number {
  const number = Number(text);
  if (!Number.isFinite(number) || number <= 0) throw new InvalidArgumentError('Give a number above zero.');
  return number;
}
