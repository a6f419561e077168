import { type Command, Option } from 'commander';
import { z } from 'zod';
import { DEFAULT_MODEL } from '../models/encoder.js';
import { languageModelOptions } from '../models/language-model.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import { Workspace } from '../workspace/workspace.js';
import { endProgress, report, showProgress } from './terminal.js';

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** Gives a command a flag for each parameter of an operation. */
export function addParameters(command: Command, shape: z.ZodRawShape): void {
  const { properties = {} } = z.toJSONSchema(z.object(shape), { io: 'input' });
  for (const [name, schema] of Object.entries(properties)) {
    const { type, description, enum: choices, default: fallback } = schema as z.core.JSONSchema.JSONSchema;
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    const isNumber = type === 'integer' || type === 'number';
    const placeholder = isNumber ? '<n>' : choices ? '<name>' : '<text>';
    const help = type === 'array' ? `${description} (repeat the flag)` : description;
    const option = new Option(type === 'boolean' ? flag : `${flag} ${placeholder}`, help);
    if (isNumber) option.argParser(Number).default(fallback);
    if (type === 'array') option.argParser(collect);
    if (choices) option.choices(choices as string[]);
    command.addOption(option);
  }
}

export function formatOption(...formats: string[]): Option {
  return new Option('--format <name>', 'how to write the result').choices(formats).default(formats[0]);
}

export function addOntologyOptions(command: Command): Command {
  return command
    .optionsGroup('Reading the ontology:')
    .option('--fetch-imports', 'download the imports and JSON-LD contexts that are not on disk')
    .option('--queries <folder>', 'a folder with your own parents.rq, restrictions.rq or names.rq')
    .option('--language <tag>', 'the preferred language of names (default: en)')
    .option('--label-properties <iri>', 'a property that gives labels (repeat the flag)', collect)
    .option('--synonym-properties <iri>', 'a property that gives synonyms (repeat the flag)', collect)
    .option('--definition-properties <iri>', 'a property that gives definitions (repeat the flag)', collect)
    .optionsGroup('An outside store (secrets: ONTOGRAFT_STORE_PASSWORD or ONTOGRAFT_STORE_TOKEN):')
    .option('--endpoint', 'the URL is a SPARQL endpoint, though it does not end in /sparql or /query')
    .option('--graph <iri>', "the graph that holds the ontology (default: the store's default graph)")
    .option('--update-endpoint <url>', 'where updates go (default: the endpoint, with /query changed to /update)')
    .option('--user <name>', 'the user, for Basic or Digest authentication')
    .option('--store-seconds <n>', 'how long the store may take over one request (default: 60)', Number);
}

export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup('The sentence encoder:')
    .option('--model <name>', `a hub name, a folder such as train writes, or "none" (default: ${DEFAULT_MODEL})`)
    .addOption(new Option('--pooling <name>', "overrides the model's own").choices(['mean', 'cls']));
}

export function addLanguageModelOptions(command: Command): Command {
  command.optionsGroup('The language model, for the llm method (secret: ONTOGRAFT_LLM_KEY):');
  addParameters(command, languageModelOptions.omit({ llmKey: true }).shape);
  return command;
}

/** These have no flags, which would show in the list of processes. */
export const secrets: WorkspaceOptions = {
  llmKey: process.env.ONTOGRAFT_LLM_KEY,
  password: process.env.ONTOGRAFT_STORE_PASSWORD,
  storeToken: process.env.ONTOGRAFT_STORE_TOKEN,
};

export const onTerminal: WorkspaceOptions = {
  ...secrets,
  onProgress: showProgress,
  onWarning(message) {
    endProgress();
    report(`warning: ${message}`);
  },
};

export function openWorkspace(location: string, options: WorkspaceOptions): Promise<Workspace> {
  return Workspace.open(location, { ...options, ...onTerminal });
}

export async function withWorkspace(
  location: string,
  options: WorkspaceOptions,
  use: (workspace: Workspace) => Promise<void>,
): Promise<void> {
  const workspace = await openWorkspace(location, options);
  try {
    await use(workspace);
  } finally {
    workspace.close();
    endProgress();
  }
}
