import { Command } from 'commander';
import { OntograftError } from '../runtime/errors.js';
import { version } from '../runtime/package.js';
import { addCommand } from './add.js';
import { categoriseCommand } from './categorise.js';
import { edgesCommand } from './edges.js';
import { evaluateCommand } from './evaluate.js';
import { fitCommand } from './fit.js';
import { placeCommand } from './place.js';
import { queryCommand } from './query.js';
import { serveCommand } from './serve.js';
import { report } from './terminal.js';
import { trainCommand } from './train.js';
import { verbaliseCommand } from './verbalise.js';

const program = new Command('ontograft')
  .description('Says where a new term belongs in an ontology, and why.')
  .version(version);
const commands = [
  placeCommand,
  addCommand,
  categoriseCommand,
  edgesCommand,
  verbaliseCommand,
  queryCommand,
  evaluateCommand,
  serveCommand,
  trainCommand,
  fitCommand,
];
for (const command of commands) program.addCommand(command);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OntograftError)) throw error;
  report(`error (${error.code}): ${error.message}`);
  process.exitCode = 1;
}
