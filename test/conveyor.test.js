import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker } from 'node:worker_threads';
import { packagePath } from '#src/runtime/package';

const RECEIVER = `
  const { parentPort, workerData: { module, port, sent } } = require('node:worker_threads');
  import(module).then(({ conveyed }) => parentPort.postMessage([...conveyed(port, sent)]));`;

test('a receiver that is woken with nothing sent goes on waiting', async () => {
  const { port1: near, port2: port } = new MessageChannel();
  const sent = new Int32Array(new SharedArrayBuffer(4));
  const module = pathToFileURL(packagePath('dist/src/runtime/conveyor.js')).href;
  const worker = new Worker(RECEIVER, { eval: true, workerData: { module, port, sent }, transferList: [port] });
  const received = once(worker, 'message');
  while (Atomics.notify(sent, 0) === 0) await new Promise(setImmediate);
  for (const item of ['only', undefined]) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    near.postMessage(item);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  }
  expect(await received).toEqual([['only']]);
  near.close();
});
