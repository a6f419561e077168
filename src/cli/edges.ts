import { Command } from 'commander';
import type { CatalogueEdge } from '../protocol/ontology.js';
import { operations } from '../protocol/operations.js';
import type { Concept } from '../protocol/placement.js';
import { memoised } from '../runtime/lazy.js';
import { edgesAsTurtle } from '../workspace/edge-graph.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import { addOntologyOptions, formatOption, withWorkspace } from './options.js';
import { printable, printLines, report } from './terminal.js';
import { tsvLine } from './tsv.js';

const formats = {
  *table(edges) {
    yield 'hops  edge';
    for (const { parent, child, hops } of edges)
      yield printable(`${hops}     ${parent.label} → ${child?.label ?? '(leaf)'}`);
  },
  *jsonl(edges) {
    for (const edge of edges) yield JSON.stringify(edge);
  },
  *tsv(edges) {
    yield tsvLine(['parent', 'parent label', 'child', 'child label', 'hops']);
    const cells = memoised((concept: Concept | null) => tsvLine([concept?.id, concept?.label]));
    for (const { parent, child, hops } of edges) yield `${cells(parent)}\t${cells(child)}\t${hops}`;
  },
  turtle: edgesAsTurtle,
} satisfies Record<string, (edges: Iterable<CatalogueEdge>) => Iterable<string>>;

export const edgesCommand = new Command('edges')
  .description(operations.edges.summary)
  .argument('<ontology>', 'the file')
  .addOption(formatOption(...Object.keys(formats)))
  .action((ontology: string, flags: WorkspaceOptions & { format: keyof typeof formats }) =>
    withWorkspace(ontology, flags, async (workspace) => {
      await printLines(formats[flags.format](workspace.edges()));
      report(
        `These are told edges: no reasoner ran. Axioms that made no edge: ${workspace.status().axiomsWithoutEdge}.`,
      );
    }),
  );
addOntologyOptions(edgesCommand);
