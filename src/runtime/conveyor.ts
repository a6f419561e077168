/** Carries items to another thread, for code there that must pull them synchronously. */
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';

/**
 * Hands the far end to `open`, and then sends each item as soon as it is made.
 * If making them fails, the other thread is left waiting, and must be ended.
 */
export function convey<Result>(
  items: Iterable<NonNullable<unknown>>,
  open: (port: MessagePort, sent: Int32Array) => Promise<Result>,
): Promise<Result> {
  const { port1: near, port2: far } = new MessageChannel();
  const sent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const result = open(far, sent).finally(() => near.close());
  result.catch(() => undefined);
  function send(item: unknown): void {
    near.postMessage(item);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  }
  for (const item of items) send(item);
  send(undefined);
  return result;
}

/** Blocks until each item has come. */
export function* conveyed<Item>(port: MessagePort, sent: Int32Array): Generator<Item> {
  for (let taken = 0; ; taken++) {
    // The notice of an item that has been taken already may come late, and wake this thread for nothing.
    while (Atomics.load(sent, 0) === taken) Atomics.wait(sent, 0, taken);
    const item = receiveMessageOnPort(port)!.message as Item | undefined;
    if (item === undefined) return;
    yield item;
  }
}
