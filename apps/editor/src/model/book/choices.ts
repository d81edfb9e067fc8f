import type { PrintSettings } from '@hashi-kit/print';
import { checkSettings, SETTINGS_FORMAT } from '@hashi-kit/print/internal/settings';
import { StateStore } from '../state-store.ts';
import { recall, remember } from '../../storage/web-storage.ts';

/** The open puzzle, or many. Each has settings of its own, so that the sheet is always one click away. */
export type Subject = 'puzzle' | 'book';

export interface Choices extends Readonly<Record<Subject, PrintSettings>> {
  readonly subject: Subject;
  /** The id of the collection that the book is made of. Without one, it is made from the settings' recipe. */
  readonly collection?: string;
  readonly font?: { readonly name: string; readonly bytes: Uint8Array };
}

const FIRST_RECIPE: PrintSettings['recipe'] = [
  { level: 'easy', count: 20 },
  { level: 'normal', count: 20 },
  { level: 'hard', count: 20 },
];

const FIRST_SETTINGS: Readonly<Record<Subject, PrintSettings>> = {
  puzzle: { layout: 'sheet' },
  book: { layout: 'book', printer: 'kdp', recipe: FIRST_RECIPE },
};

/** What the setter has asked to print. The settings outlast the tab. */
export class ChoiceStore extends StateStore<Choices> {
  constructor() {
    super({ subject: 'puzzle', puzzle: recallSettings('puzzle'), book: recallSettings('book') });
  }

  get settings(): PrintSettings {
    return this.state[this.state.subject];
  }

  change(changes: PrintSettings): void {
    this.replace({ ...this.settings, ...changes });
  }

  replace(settings: PrintSettings): void {
    const { subject } = this.state;
    if (checkSettings(settings).ok) remember(`print-${subject}`, { format: SETTINGS_FORMAT, ...settings });
    this.set({ [subject]: settings });
  }
}

function recallSettings(subject: Subject): PrintSettings {
  const stored = checkSettings(recall(`print-${subject}`));
  return stored.ok ? stored.value : FIRST_SETTINGS[subject];
}
