import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a server until `url` answers, and returns what stops it. */
export async function start(command, args, cwd, url) {
  const child = spawn(command, args, { cwd, stdio: 'ignore' });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  for (let tries = 0; tries < 400 && child.exitCode === null; tries++) {
    if (
      await fetch(url).then(
        ({ status }) => status !== 503,
        () => false,
      )
    )
      return stop;
    await sleep(200);
  }
  await stop();
  throw new Error(`${command} did not start.`);
}
