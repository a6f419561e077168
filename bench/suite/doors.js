/** The library, and the server over the WebSocket and HTTP. */
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from 'ontograft/client';
import { BIN } from '../../test/support/cli.js';
import { modelFlags } from './commands.js';
import { exercise } from './exercise.js';
import { watched } from './measuring.js';

export async function* timeLibrary({ file, terms, anyClass, cacheFolder, model }) {
  const script = join(import.meta.dirname, 'library-process.js');
  const { child, peak } = watched(process.execPath, [script], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  child.send({ file, terms, anyClass, cacheFolder, model });
  for await (const [row] of on(child, 'message', { close: ['disconnect'] })) {
    yield { by: 'library', ...row, megabytes: await peak() };
    child.send('go on');
  }
  if ((await exited)[0] !== 0) throw new Error('The library failed.');
}

export async function* timeServer(subject) {
  const start = performance.now();
  const args = [BIN, 'serve', subject.file, '--port', '0', '--log-level', 'warn', ...modelFlags(subject)];
  const env = { ONTOGRAFT_CACHE: subject.cacheFolder, ONTOGRAFT_TOKEN: undefined };
  const { child, peak } = watched(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  try {
    const url = await addressOf(child);
    const client = await Client.connect(url);
    for (const [work, wait] of Object.entries({ 'the first suggestion': false, complete: true })) {
      await client.call('place', { ...subject.terms[0], wait });
      yield {
        by: 'server',
        work: `cold, until ${work}`,
        milliseconds: performance.now() - start,
        megabytes: await peak(),
      };
    }
    for (const [by, door] of Object.entries({ WebSocket: socketDoor(client), HTTP: httpDoor(url) })) {
      for await (const row of exercise(door, subject)) yield { by, ...row, megabytes: await peak() };
    }
    client.close();
  } finally {
    child.kill();
    await exited;
  }
}

async function addressOf(server) {
  const said = [];
  for await (const line of createInterface(server.stderr)) {
    const [url] = /(?<=^Serving .* at )\S+$/.exec(line) ?? [];
    if (url) return (server.stderr.resume(), url);
    said.push(line);
  }
  throw new Error(`The server did not start.\n${said.join('\n')}`);
}

const socketDoor = (client) => ({
  call: (...parameters) => client.call(...parameters),
  batch: (terms) => Promise.all(terms.map((term) => client.call('place', { ...term, wait: true }))),
});

function httpDoor(url) {
  async function post(path, body) {
    const response = await fetch(`${url}/api/${path}`, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    // The edges of the largest ontology are longer than a string can be.
    await response.body.pipeTo(new WritableStream());
  }
  return {
    call: (name, parameters) => post(name, JSON.stringify(parameters)),
    batch: (terms) => post('place/batch?wait=true', terms.map((term) => JSON.stringify(term)).join('\n')),
  };
}
