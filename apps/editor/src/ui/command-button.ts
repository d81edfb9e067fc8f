import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../shell/services.ts';
import { icon } from './icon.ts';
import type { Command } from './command.ts';
import { keyNames } from './keys.ts';

export interface ButtonLook {
  /** Words to show. Without them the icon stands alone. */
  readonly text?: string;
  readonly classes?: string;
}

/** A button for a command, whose tooltip teaches its key. It keeps the focus when it has nothing left to do. */
export function commandButton(
  command: Command,
  services: Services,
  { text, classes = text ? '' : 'quiet square' }: ButtonLook = {},
): TemplateResult {
  const enabled = command.isEnabled?.(services) ?? true;
  return html`<button
    class=${classes}
    title="${command.label} (${keyNames(command.keys[0]).join('+')})"
    aria-label=${text ?? command.label}
    aria-pressed=${command.isOn?.(services) ?? nothing}
    aria-disabled=${!enabled || nothing}
    @click=${() => enabled && command.run(services, command.keys[0])}
  >
    ${command.icon && icon(command.icon)}${text && html`<span>${text}</span>`}
  </button>`;
}
