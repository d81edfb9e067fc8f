import { capitalised } from '@hashi-kit/engine/internal/text';
import { FilePlus2, Keyboard, Sparkles } from 'lucide';
import { type NavigationStore, VIEWS } from '../model/app/navigation-store.ts';
import type { Command } from '../ui/command.ts';

type AppCommand = Command<{ navigation: NavigationStore }>;

export const APP_COMMANDS = {
  new: { label: 'New puzzle', keys: ['N'], icon: FilePlus2, run: ({ navigation }) => navigation.ask('new') },
  generate: {
    label: 'Generate a puzzle',
    keys: ['G'],
    icon: Sparkles,
    run: ({ navigation }) => navigation.ask('generate'),
  },
  import: { label: 'Import', keys: ['Mod+O'], scope: 'app', run: ({ navigation }) => navigation.ask('import') },
  shortcuts: {
    label: 'Keyboard shortcuts',
    keys: ['H', 'F1'],
    icon: Keyboard,
    run: ({ navigation }) => navigation.ask('shortcuts'),
  },
} satisfies Record<string, AppCommand>;

export const VIEW_COMMANDS: readonly AppCommand[] = VIEWS.map((view, index) => ({
  label: `${capitalised(view)} view`,
  keys: [`Alt+${index + 1}`],
  scope: 'app',
  run: ({ navigation }) => navigation.show(view),
}));
