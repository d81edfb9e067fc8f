import type { Step } from '@hashi-kit/engine';
import { boundsAfter } from '@hashi-kit/engine/internal/deduce';
import { blockerOf, bridgesAt, type Graph, NONE } from '@hashi-kit/engine/internal/rules';
import { type Frame, frameSentence, lettersOf, traceFrames } from '@hashi-kit/engine/internal/text';
import { boundsPosition, type FramePicture, framePosition, type Position } from '@hashi-kit/scene/internal';
import type { Words } from '../../input/words/words.ts';
import { nameRange } from '../../layout/wording.ts';

/** One picture of a solve, and the words under it. */
export interface Figure {
  readonly label: string;
  readonly paragraphs: readonly string[];
  readonly position: () => Position;
  readonly letters?: FramePicture;
}

/** Every step. */
export function fullFigures(t: Words, graph: Graph, steps: readonly Step[]): Figure[] {
  return traceFrames(graph, steps).flatMap((frames, index) => stepFigures(t, graph, steps, index, frames));
}

/** A figure for each frame, except that the links of a look-ahead share one picture, since each only adds to it. */
function stepFigures(
  t: Words,
  graph: Graph,
  steps: readonly Step[],
  index: number,
  frames: readonly Frame[],
): Figure[] {
  const { technique } = steps[index];
  const number = nameRange({ t }, 'steps', index + 1, index + 1);
  const groups = technique === 'look-ahead' ? [frames.slice(0, -1), frames.slice(-1)] : frames.map((frame) => [frame]);
  return groups.map((group) => {
    const last = group[group.length - 1];
    const picture = {
      islands: [...lettersOf(group), ...last.islands.map(({ island, emphasis }) => ({ island, emphasis }))],
      lines: last.lines,
    };
    return {
      label: `${number} · ${t(`technique.${technique}`)}`,
      paragraphs: group.map((frame, nth) => `${group.length > 1 ? `${nth + 1}. ` : ''}${frameSentence(frame, t)}`),
      // Paper has no room for the badges on lines.
      letters: { islands: picture.islands, lines: [] },
      position: () => onPaper(framePosition(positionAfter(graph, steps.slice(0, index)), picture)),
    };
  });
}

/** Empty lines are crossed out where the reason is not plain to see. */
function positionAfter(graph: Graph, steps: readonly Step[]): Position {
  const { min, max } = boundsAfter(graph, steps);
  const isFinished = (island: number): boolean => bridgesAt(graph, min, island) === graph.clues[island];
  const isPlain = (line: number): boolean =>
    isFinished(graph.first[line]) || isFinished(graph.second[line]) || blockerOf(graph, min, line) !== NONE;
  const { lines = [] } = boundsPosition({ min, max });
  return {
    lines: lines.map((look, line) => (max[line] === 0 && !isPlain(line) ? { cross: true } : look)),
  };
}

/** Rings instead of shading an island, and no dots along open lines, which the grid's own dots would blur. */
function onPaper({ lines = [], islands = [] }: Position): Position {
  return {
    lines: lines.map((look) => look && { ...look, guide: look.guide && look.halo }),
    islands: islands.map((look) => look && { ring: look.ring ?? 'solid' }),
  };
}
