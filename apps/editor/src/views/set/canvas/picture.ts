import type { Suggestion } from '@hashi-kit/engine/compose';
import type { Bridge, Cell, Puzzle } from '@hashi-kit/engine/rules';
import { countsOf, type Graph, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import { boundsPosition, framePosition, highlight, type IslandLook, type Position } from '@hashi-kit/scene/internal';
import { type Frame, lettersOf } from '@hashi-kit/engine/internal/text';
import { boundsAfter } from '@hashi-kit/engine/internal/deduce';
import { isUnfinished } from '../../../model/analysis/analysis.ts';
import type { MendStore } from '../../../model/analysis/mend-store.ts';
import type { TraceStore } from '../../../model/analysis/trace-store.ts';
import { isDrawn } from '../../../model/draft/drawing.ts';
import { drawingShown, type EditStores, isBoardBorrowed, solutionChoiceOf } from '../../../model/draft/editing.ts';
import { layoutOf, touchingPairs } from '../../../model/draft/layout.ts';

/** What the board is drawn from. */
export type BoardStores = EditStores & { trace: TraceStore; mend: MendStore };

/** What the board shows. */
export interface Picture {
  readonly puzzle: Puzzle;
  readonly position: Position;
  /** The frame of the trace that it shows, whose letters go over the board. */
  readonly frame?: Frame;
  /** Where to look, if it is about one part of the board. */
  readonly spot?: Cell;
}

/** Everything that `pictureOf` reads. While these stay the same, so does the picture. */
export function pictureSources({ document, analysis, workbench, trace, mend }: BoardStores): unknown[] {
  const { tool, panel, selection, showsSolution, solutionChoice, preview } = workbench.state;
  const chosen = selection.length > 0 && selection;
  const look = [tool, panel, chosen, showsSolution, solutionChoice, preview];
  return [document.draft, analysis.state, trace.state, mend.state, ...look];
}

export function pictureOf(stores: BoardStores): Picture {
  const picture = subjectOf(stores);
  const { puzzle } = picture;
  const { graph } = layoutOf(puzzle);
  const blanks = puzzle.islands.filter(({ clue }) => clue === null);
  let position = styleIslands(graph, picture.position, blanks, 'blank');
  position = styleIslands(graph, position, touchingPairs(puzzle).flat(), 'touching', { ring: 'dashed' });
  const selection = isBoardBorrowed(stores) ? [] : stores.workbench.state.selection;
  position = styleIslands(graph, position, selection, 'selected', { ring: 'solid' });
  return { ...picture, position };
}

/** A repair's preview comes first, then the trace, and otherwise the draft with its verdict. */
function subjectOf(stores: BoardStores): Picture {
  const { document, workbench, trace } = stores;
  if (workbench.state.preview) return previewPicture(workbench.state.preview);
  const { puzzle } = document.draft;
  const { graph } = layoutOf(puzzle);
  if (workbench.state.panel !== 'trace' || !trace.state.trace)
    return { puzzle, position: verdictPosition(graph, stores) };
  const { at } = trace.state;
  const frame = trace.frames.at(trace.state.frame);
  if (!frame) return { puzzle, position: {} };
  const before = boundsPosition(boundsAfter(graph, trace.steps.slice(0, at - 1)));
  const { island } = frame.islands.find(({ emphasis }) => emphasis) ?? frame.islands[0];
  // The panel lists every sentence of the step, so the board shows all of their letters.
  const lettered = { ...frame, islands: lettersOf(trace.frames) };
  return { puzzle, position: framePosition(before, frame), frame: lettered, spot: puzzle.islands[island] };
}

function verdictPosition(graph: Graph, stores: BoardStores): Position {
  const { draft } = stores.document;
  const { analysis } = stores.analysis.state;
  const { search } = stores.mend.state;
  let position = bridgesShown(graph, stores);
  if (search?.kind === 'failed' && search.islands) return highlight(graph, position, search, 'fault');
  if (!analysis) return position;
  const { fault, needs } = analysis;
  const blamed = fault?.stray ? [fault.stray] : (fault?.islands ?? needs?.islands ?? []);
  if (isUnfinished(draft.puzzle, analysis)) return styleIslands(graph, position, blamed, 'waiting', { ring: 'dashed' });
  if (fault) position = highlight(graph, position, { islands: blamed }, 'fault');
  return analysis.ambiguity ? highlight(graph, position, { lines: analysis.ambiguity.differing }, 'differs') : position;
}

function bridgesShown(graph: Graph, stores: BoardStores): Position {
  const { draft } = stores.document;
  const { analysis } = stores.analysis.state;
  const { tool, showsSolution } = stores.workbench.state;
  const lay = (bridges: readonly Bridge[] = [], ...states: string[]): Position => ({
    lines: countsOf(graph, bridges).map((count) => (count > 0 ? { count, states } : undefined)),
  });

  if (analysis?.report.verdict === 'multiple' && !isUnfinished(draft.puzzle, analysis)) {
    const choice = solutionChoiceOf(stores);
    const [first, second] = analysis.report.solutions;
    if (choice !== 'drawn') return lay({ first, second, shared: analysis.ambiguity?.shared }[choice], 'found');
  }
  if (tool === 'bridges') return lay(drawingShown(stores).bridges);
  if (!showsSolution) return {};
  if (isDrawn(draft)) return lay(draft.bridges);
  return analysis?.report.verdict === 'unique' ? lay(analysis.report.solutions[0], 'found') : {};
}

function previewPicture({ puzzle, solution, edits }: Suggestion): Picture {
  const { graph } = layoutOf(puzzle);
  const lines = countsOf(graph, solution).map((count) => ({ count, states: ['found'] }));
  const islands = edits.flatMap(({ cells }) => cells.map(([row, col]) => ({ row, col })));
  return { puzzle, position: highlight(graph, { lines }, { islands }, 'changed'), spot: islands[0] };
}

function styleIslands(
  graph: Graph,
  position: Position,
  cells: readonly Cell[],
  state: string,
  look?: IslandLook,
): Position {
  if (cells.length === 0) return position;
  const islands = [...(position.islands ?? [])];
  for (const island of new Set(cells.map((cell) => islandAt(graph.puzzle, cell)))) {
    if (island === NONE) continue;
    islands[island] = { ...islands[island], ...look, states: [...(islands[island]?.states ?? []), state] };
  }
  return { ...position, islands };
}
