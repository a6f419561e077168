/** A program that uses the library, so that its memory is measured apart from the benchmark's. */
import { once } from 'node:events';
import { Workspace } from 'ontograft';
import { exercise } from './exercise.js';
import { timed } from './measuring.js';

const [subject] = await once(process, 'message');
/** Waits until the benchmark has looked at the memory. */
async function report(row) {
  process.send(row);
  await once(process, 'message');
}

let workspace;
async function open() {
  workspace = await Workspace.open(subject.file, {
    model: subject.model,
    cacheFolder: subject.cacheFolder,
    onWarning() {},
  });
  await workspace.prepare();
}
await report({ work: 'open, until complete', milliseconds: await timed(open) });

const operations = {
  edges: () => [...workspace.edges()],
  verbalise: (parameters) => workspace.verbalise(parameters.class),
  'change/apply': (parameters) => workspace.apply(parameters),
  'change/undo': () => workspace.undo(),
};
const call = (name, ...rest) => (operations[name] ? operations[name](...rest) : workspace[name](...rest));
async function batch(terms) {
  for (const term of terms) await workspace.place(term);
}
for await (const row of exercise({ call, batch }, subject)) await report(row);
workspace.close();
process.disconnect();
