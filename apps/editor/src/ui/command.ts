import { html, nothing, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';
import { keyNames } from './keys.ts';

/** Something that the setter can do with a key, and often with a button. */
export interface Command<Stores> {
  readonly label: string;
  /** Such as `Mod+Shift+Z`, where `Mod` is Ctrl or Command. `Arrow` stands for any arrow, and `1–8` for those digits. */
  readonly keys: readonly string[];
  readonly icon?: IconNode;
  /** `key` is the one that was pressed. */
  readonly run: (stores: Stores, key: string) => void;
  readonly isEnabled?: (stores: Stores) => boolean;
  readonly isOn?: (stores: Stores) => boolean;
  /** Where its keys work: in every view, in the Set view (the default), or only while the board has the focus. */
  readonly scope?: 'app' | 'set' | 'board';
  /** Whether its keys work while a field has the focus, too. */
  readonly worksInFields?: boolean;
}

interface ButtonLook {
  /** Words to show. Without them the icon stands alone. */
  readonly text?: string;
  readonly classes?: string;
}

/** A button for a command, whose tooltip teaches its key. It keeps the focus when it has nothing left to do. */
export function commandButton<Stores>(
  command: Command<Stores>,
  stores: Stores,
  { text, classes = text ? '' : 'quiet square' }: ButtonLook = {},
): TemplateResult {
  const enabled = command.isEnabled?.(stores) ?? true;
  return html`<button
    class=${classes}
    title="${command.label} (${keyNames(command.keys[0]).join('+')})"
    aria-label=${text ?? command.label}
    aria-pressed=${command.isOn?.(stores) ?? nothing}
    aria-disabled=${!enabled || nothing}
    @click=${() => enabled && command.run(stores, command.keys[0])}
  >
    ${command.icon && icon(command.icon)}${text && html`<span>${text}</span>`}
  </button>`;
}
