import type { Method } from '../method.ts';

/** Two 1s, or two 2s, cannot finish each other: they would be cut off. */
export const pairIsolation: Method = {
  places: (graph) => graph.lineCount,
  needsOneSweep: true,
  // Bounds only narrow, so a line that has nothing to find never will.
  watch: () => {},
  scan:
    ({ graph, min, max }) =>
    (line) => {
      const clue = graph.clues[graph.first[line]];
      const applies =
        clue === graph.clues[graph.second[line]] && max[line] >= clue && clue > 0 && graph.islandCount > 2;
      return applies ? { narrowings: [[line, min[line], clue - 1]], evidence: () => ({ clue }) } : undefined;
    },
};
