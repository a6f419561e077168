import { Command, Option } from 'commander';
import { type TrainingReport, trainingOptions } from '../protocol/training.js';
import type { TrainingOptions } from '../workspace/training.js';
import { figure } from './categorise-formats.js';
import { addModelOptions, addOntologyOptions, addParameters, formatOption, onTerminal } from './options.js';
import { endProgress, printLines, report, table } from './terminal.js';

export const trainCommand = new Command('train')
  .description('Fine-tune a model on an ontology, for --model. The gradient steps need Python')
  .argument('<ontology>', 'the file; for the categories recipe, labelled JSON Lines')
  .addOption(
    new Option('--examples', "train nothing, but print the llm recipe's examples as chat JSON Lines").conflicts([
      'output',
      'base',
      'minutes',
    ]),
  )
  .addOption(formatOption('table', 'json'))
  .action(run);
addParameters(trainCommand, trainingOptions.shape);
addOntologyOptions(addModelOptions(trainCommand));

async function run(
  location: string,
  flags: TrainingOptions & { examples?: boolean; format: 'table' | 'json' },
): Promise<void> {
  const { chatExamples, train } = await import('../workspace/training.js');
  if (flags.examples) {
    const examples = await chatExamples(location, { ...flags, ...onTerminal }).finally(endProgress);
    return printLines(examples.map((example) => JSON.stringify(example)));
  }
  const onStep = (step: string) => {
    endProgress();
    report(step);
  };
  const result = await train(location, { ...flags, ...onTerminal, onStep }).finally(endProgress);
  await printLines(flags.format === 'json' ? [JSON.stringify(result, null, 2)] : summary(result));
}

function summary({ output, base, device, seconds, courses, mixes }: TrainingReport): string[] {
  const courseRows = courses.map(({ name, steps, epochs, firstLoss, lastLoss }) => [
    ...[name, String(steps), epochs.toFixed(1)],
    ...[firstLoss, lastLoss].map(figure),
  ]);
  const mixRows = mixes?.map(({ name, edgeAt1, chosen }) => [name, figure(edgeAt1), chosen ? 'chosen' : '']);
  return [
    ...table([['', 'steps', 'epochs', 'first loss', 'last loss'], ...courseRows]),
    ...(mixRows ? ['', ...table([['on held-out classes', 'edge@1'], ...mixRows])] : []),
    '',
    ...table([[`Wrote ${output}, from ${base}, in ${(seconds / 60).toFixed(1)} minutes on ${device}.`]]),
  ];
}
