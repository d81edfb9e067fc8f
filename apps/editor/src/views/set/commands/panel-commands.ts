import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Eye, Hash, Play, Wrench } from 'lucide';
import type { MendStore } from '../../../model/analysis/mend-store.ts';
import type { TraceStore } from '../../../model/analysis/trace-store.ts';
import type { DocumentStore } from '../../../model/draft/document-store.ts';
import type { PanelName, WorkbenchStore } from '../../../model/draft/workbench-store.ts';
import type { Command } from '../../../ui/command.ts';

type CheckCommand = Command<{ document: DocumentStore; workbench: WorkbenchStore; mend: MendStore }>;
type TraceCommand = Command<{ workbench: WorkbenchStore; trace: TraceStore }>;

function inPanel(panel: PanelName, run?: CheckCommand['run']): CheckCommand['run'] {
  return (stores, key) => {
    stores.workbench.set({ panel });
    run?.(stores, key);
  };
}

function onTrace(run: (trace: TraceStore) => void): TraceCommand['run'] {
  return ({ workbench, trace }) => {
    workbench.set({ panel: 'trace' });
    trace.whenReady(() => run(trace));
  };
}

export const CHECK_COMMANDS = {
  solution: {
    label: 'Show the solution',
    keys: ['A'],
    icon: Eye,
    run: ({ workbench }) => workbench.showSolution(!workbench.state.showsSolution),
    isOn: ({ workbench }) => workbench.state.showsSolution,
  },
  flip: {
    label: 'Flip between two solutions',
    keys: ['X'],
    run: ({ workbench }) =>
      workbench.set({ solutionChoice: workbench.state.solutionChoice === 'first' ? 'second' : 'first' }),
  },
  repair: {
    label: 'Find repairs',
    keys: ['R'],
    icon: Wrench,
    run: inPanel('mend', ({ mend }) => mend.findRepairs()),
    isEnabled: ({ document }) => document.draft.puzzle.islands.length >= 2,
  },
  number: {
    label: 'Number the islands',
    keys: ['U'],
    icon: Hash,
    run: inPanel('mend', ({ mend }) => mend.number()),
    isEnabled: ({ document }) => document.draft.puzzle.islands.length >= 2,
  },
  details: { label: 'Name, author and date', keys: ['D'], run: inPanel('details') },
} satisfies Record<string, CheckCommand>;

export const TRACE_COMMANDS = {
  play: { label: 'Play the solve', keys: ['P'], icon: Play, run: onTrace((trace) => trace.togglePlay()) },
  forward: {
    label: 'Next step',
    keys: ['.'],
    icon: ChevronRight,
    run: onTrace((trace) => trace.advance(1)),
  },
  back: {
    label: 'Previous step',
    keys: [','],
    icon: ChevronLeft,
    run: onTrace((trace) => trace.advance(-1)),
  },
  skipForward: {
    label: 'Skip counting forward',
    keys: ['>'],
    icon: ChevronsRight,
    run: onTrace((trace) => trace.skip(1)),
  },
  skipBack: { label: 'Skip counting back', keys: ['<'], icon: ChevronsLeft, run: onTrace((trace) => trace.skip(-1)) },
} satisfies Record<string, TraceCommand>;
