import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { classMap } from 'lit/directives/class-map.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

/** A row of choices of which one holds. `label` names it, and must be its only use in the element. */
export function segmented<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (choice) =>
        html`<label class=${classMap({ chosen: choice.value === current, disabled: choice.disabled ?? false })}>
          <input
            type="radio"
            name=${label}
            .checked=${live(choice.value === current)}
            ?disabled=${choice.disabled}
            @change=${() => choose(choice.value)}
          />
          ${choice.label}
        </label>`,
    )}
  </div>`;
}

/** A tab list. Give its panel `role="tabpanel"` and `aria-labelledby="tab-VALUE"`. */
export function tabs<Value extends string>(
  label: string,
  choices: readonly (Choice<Value> & { readonly icon?: unknown })[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const at = choices.findIndex(({ value }) => value === current);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + choices.length) % choices.length;
    choose(choices[index].value);
    (event.currentTarget as HTMLElement).querySelectorAll('button')[index].focus();
  };
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>
    ${choices.map(
      (choice) =>
        html`<button
          role="tab"
          id="tab-${choice.value}"
          aria-selected=${choice.value === current}
          tabindex=${choice.value === current ? 0 : -1}
          @click=${() => choose(choice.value)}
        >
          ${choice.icon}<span>${choice.label}</span>
        </button>`,
    )}
  </div>`;
}
