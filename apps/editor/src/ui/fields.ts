import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import type { Choice } from './choices.ts';

const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;

/** `change` gets undefined for an empty field, as do the others here, so that the setting takes its default. */
export function textField(
  label: string,
  value: string | undefined,
  change: (value: string | undefined) => void,
  placeholder = '',
): TemplateResult {
  const onInput = (event: Event): void => change(inputOf(event).value || undefined);
  return html`<label class="field">
    ${label}<input type="text" placeholder=${placeholder} .value=${live(value ?? '')} @input=${onInput} />
  </label>`;
}

export function longTextField(
  label: string,
  value: string | undefined,
  change: (value: string | undefined) => void,
): TemplateResult {
  const onInput = (event: Event): void => change(inputOf(event).value || undefined);
  return html`<label class="field"
    >${label}<textarea rows="3" .value=${live(value ?? '')} @input=${onInput}></textarea>
  </label>`;
}

export function numberField(
  label: string,
  value: number | undefined,
  change: (value: number | undefined) => void,
  { min, step, placeholder = '' }: { min?: number; step?: number; placeholder?: string } = {},
): TemplateResult {
  const onChange = (event: Event): void =>
    change(inputOf(event).value === '' ? undefined : inputOf(event).valueAsNumber);
  return html`<label class="field">
    ${label}
    <input
      type="number"
      min=${ifDefined(min)}
      step=${ifDefined(step)}
      placeholder=${placeholder}
      .value=${String(value ?? '')}
      @change=${onChange}
    />
  </label>`;
}

export function selectField<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  current: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void =>
    choose(choices[(event.currentTarget as HTMLSelectElement).selectedIndex].value);
  return html`<label class="field">
    ${label}
    <select @change=${onChange}>
      ${choices.map((choice) => html`<option .selected=${live(choice.value === current)}>${choice.label}</option>`)}
    </select>
  </label>`;
}

export function checkField(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  const onChange = (event: Event): void => change(inputOf(event).checked);
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(checked)} @change=${onChange} />${label}</label
  >`;
}

export function group(title: string, open: boolean, body: unknown): TemplateResult {
  return html`<details ?open=${open}>
    <summary>${title}</summary>
    <div class="stack">${body}</div>
  </details>`;
}
