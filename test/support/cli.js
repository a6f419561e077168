import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '#src/runtime/package';

export const BIN = packagePath('bin', 'ontograft.js');

export function ontograft(args, { env, input } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Waits until `ontograft serve` gives its `url`. All that it reports is in `log`, and `stop()` gives its status. */
export function serve(args, env) {
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  async function stop() {
    child.kill();
    // A server that hangs must not outlive the tests.
    const timer = setTimeout(() => child.kill('SIGKILL'), 10_000);
    const [status] = await closed;
    clearTimeout(timer);
    return status;
  }
  const server = { pid: child.pid, log: '', stop };
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      server.log += text;
      server.url ??= /^Serving .* at (http\S+)\s/m.exec(server.log)?.[1];
      if (server.url) resolve(server);
    });
    closed.then(() => reject(new Error(`The server ended. ${server.log}`)), reject);
  });
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
