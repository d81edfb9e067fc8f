import { type Ladder, type Level, LEVELS } from '@hashi-kit/engine/deduce';
import type { TemplateResult } from 'lit';
import { type Choice, segmented } from '../ui/choices.ts';
import { capitalised } from '../ui/words.ts';
import type { WorkbenchStore } from './workbench-store.ts';

const LADDERS: readonly Choice<Ladder>[] = [
  { value: 'standard', label: 'Standard ladder' },
  { value: 'classic', label: 'Classic ladder' },
];

export function ladderChoice(workbench: WorkbenchStore): TemplateResult {
  return segmented('Ladder', LADDERS, workbench.state.ladder, (ladder) => workbench.set({ ladder }));
}

export function levelChoices(ladder: Ladder): Choice<Level>[] {
  return LEVELS[ladder].map((value) => ({ value, label: capitalised(value) }));
}
