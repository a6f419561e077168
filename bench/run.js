// Times every operation through every interface, beside the peers, and prints Markdown.
//   npm run bench -- [--on example,doid,go,65k,350k] [--parts load,server,library,cli,robot,deeponto,vectors] [--model NAME]
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { timeCommands, timeLoads } from './suite/commands.js';
import { timeLibrary, timeServer } from './suite/doors.js';
import { timeDeepOnto, timeRobot, timeVectors } from './suite/peers.js';
import { prepareSubject, SUBJECTS } from './suite/subjects.js';

/** In this order, the server's start is cold and fills the cache for the rest. */
const PARTS = {
  load: timeLoads,
  server: timeServer,
  library: timeLibrary,
  cli: timeCommands,
  robot: timeRobot,
  deeponto: timeDeepOnto,
  vectors: timeVectors,
};

const { values: flags } = parseArgs({
  options: {
    on: { type: 'string', default: Object.keys(SUBJECTS).join() },
    parts: { type: 'string', default: Object.keys(PARTS).join() },
    model: { type: 'string' },
  },
});

function chosen(list, known) {
  const unknown = list.split(',').find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${Object.keys(known).join(', ')}.`);
  return Object.keys(known).filter((name) => list.split(',').includes(name));
}

function print(name, { by, work, milliseconds, p95, megabytes }) {
  const figure = (value) => (value === undefined ? '' : value.toFixed(value < 100 ? 1 : 0));
  console.log(`| ${[name, by, work, figure(milliseconds), figure(p95), megabytes?.toFixed(0) ?? ''].join(' | ')} |`);
}

const [names, parts] = [chosen(flags.on, SUBJECTS), chosen(flags.parts, PARTS)];
// Converted ontologies and the peers' environment take long to make, so they stay for the next run.
const kept = join(import.meta.dirname, 'work');
mkdirSync(kept, { recursive: true });
const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'ontograft-bench-')));
try {
  console.log('| ontology | by | work | ms, or median | 95th percentile | peak MB |\n|---|---|---|---|---|---|');
  for (const name of names) {
    const subject = { ...(await prepareSubject(name, kept)), model: flags.model };
    for (const part of parts) for await (const row of PARTS[part](subject)) print(name, row);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
