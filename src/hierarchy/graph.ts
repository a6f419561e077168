/** For each node, the nodes that it links to. */
export type Adjacency = readonly (readonly number[])[];

/** Subsumption between nodes, in both directions. */
export interface Links {
  parents(node: number): readonly number[];
  children(node: number): readonly number[];
}

const NONE: readonly number[] = [];

/** Takes links as a source followed by its target. Targets are sorted, and listed once. */
export function adjacency(size: number, links: ArrayLike<number>): Adjacency {
  // Lists that grew a link at a time would take several times the memory.
  const counts = new Int32Array(size);
  for (let position = 0; position < links.length; position += 2) counts[links[position]]++;
  const targets = Array.from(counts, (count) => (count > 0 ? new Array<number>(count) : (NONE as number[])));
  for (let position = links.length - 2; position >= 0; position -= 2) {
    targets[links[position]][--counts[links[position]]] = links[position + 1];
  }
  return targets.map((list) => (isAscending(list) ? list : [...new Set(list)].sort((a, b) => a - b)));
}

const isAscending = (list: number[]) => list.every((value, position) => position === 0 || list[position - 1] < value);

export function linksOf(parents: Adjacency): Links {
  const reversed: number[] = [];
  parents.forEach((list, child) => list.forEach((parent) => reversed.push(parent, child)));
  const children = adjacency(parents.length, reversed);
  return { parents: (node) => parents[node] ?? NONE, children: (node) => children[node] ?? NONE };
}

/** Everything one step or more away, nearest first. */
export function reachable(starts: Iterable<number>, step: (node: number) => readonly number[]): Set<number> {
  const found = new Set<number>();
  for (const start of starts) for (const next of step(start)) found.add(next);
  for (const node of found) for (const next of step(node)) found.add(next);
  return found;
}

export const ancestors = (links: Links, ...nodes: number[]) => reachable(nodes, (node) => links.parents(node));
export const descendants = (links: Links, ...nodes: number[]) => reachable(nodes, (node) => links.children(node));

/**
 * Numbers the strongly connected components, so that links only lead to equal or lower numbers.
 * This is Tarjan's algorithm, with a stack of its own because hierarchies can be deeper than the call stack.
 */
export function components(graph: Adjacency): Int32Array {
  const component = new Int32Array(graph.length).fill(-1);
  const discovered = new Int32Array(graph.length);
  const lowest = new Int32Array(graph.length);
  const followed = new Int32Array(graph.length);
  const unassigned: number[] = [];
  let time = 0;
  let count = 0;
  for (let root = 0; root < graph.length; root++) {
    const path = discovered[root] ? [] : [root];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (!discovered[node]) {
        discovered[node] = lowest[node] = ++time;
        unassigned.push(node);
      }
      if (followed[node] < graph[node].length) {
        const next = graph[node][followed[node]];
        if (!discovered[next]) {
          path.push(next);
          continue;
        }
        if (component[next] < 0) lowest[node] = Math.min(lowest[node], lowest[next]);
        followed[node]++;
        continue;
      }
      path.pop();
      if (lowest[node] !== discovered[node]) continue;
      while (component[node] < 0) component[unassigned.pop()!] = count;
      count++;
    }
  }
  return component;
}

/** Drops each link that a longer route makes redundant. Parents must have a lower `order` than their children. */
export function transitiveReduction(parents: Adjacency, order: Int32Array): Adjacency {
  const reachedFrom = new Int32Array(parents.length).fill(-1);
  return parents.map((direct, node) => {
    if (direct.length < 2) return direct;
    const highest = direct.reduce((least, parent) => Math.min(least, order[parent]), Infinity);
    const frontier = [...direct];
    while (frontier.length > 0) {
      for (const next of parents[frontier.pop()!]) {
        if (reachedFrom[next] === node || order[next] < highest) continue;
        reachedFrom[next] = node;
        frontier.push(next);
      }
    }
    return direct.filter((parent) => reachedFrom[parent] !== node);
  });
}
