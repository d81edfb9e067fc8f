import type { IconNode } from 'lucide';
import type { Services } from '../shell/services.ts';

/** Something that the setter can do with a key, and often with a button. */
export interface Command {
  readonly label: string;
  /** Such as `Mod+Shift+Z`, where `Mod` is Ctrl or Command. `Arrow` stands for any arrow, and `1–8` for those digits. */
  readonly keys: readonly string[];
  readonly icon?: IconNode;
  /** `key` is the one that was pressed. */
  readonly run: (services: Services, key: string) => void;
  readonly isEnabled?: (services: Services) => boolean;
  readonly isOn?: (services: Services) => boolean;
  /** Where its keys work: in every view, in the Set view (the default), or only while the board has the focus. */
  readonly scope?: 'app' | 'set' | 'board';
}
