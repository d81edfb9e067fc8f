import { html, nothing, type TemplateResult } from 'lit';
import { type Icon, icon } from './icons.ts';

export interface ButtonOptions {
  readonly icon?: Icon;
  /** Class names: `primary`, or `bare` for an icon whose label is not shown. */
  readonly look?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
}

/** A disabled button stays focusable, so that the focus is not lost when the last undo disables it. */
export function button(label: string, press: () => unknown, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    part="button"
    type="button"
    class=${options.look ?? nothing}
    aria-disabled=${options.disabled || nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    @click=${() => options.disabled || press()}
  >
    ${options.icon && icon(options.icon)}<span>${label}</span>
  </button>`;
}
