// A browser's date input reports every key: typing 01112027 passes through no date at all and the years 2, 20 and 202.
// Writing a value back into it also ends the typing. So this field hands on only whole dates, and leaves the input
// alone while it is being typed in.
import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { createRef, ref } from 'lit/directives/ref.js';

interface DateOptions {
  /** An emptied field is then a fault, and `change` never gets undefined. */
  readonly required?: boolean;
  readonly autofocus?: boolean;
  readonly min?: string;
  readonly max?: string;
  /** A typed date is handed on only at Enter or on leaving the field. One from the calendar is handed on at once. */
  readonly whenDone?: boolean;
}

type ChangeDate = (date: string | undefined) => void;

class DateField extends AsyncDirective {
  readonly #input = createRef<HTMLInputElement>();
  #given?: Parameters<DateField['render']>;
  /** The template gives the input only its first value. Later ones are written by `render`. */
  #firstValue?: string;
  /** The date that the owner was last known to hold, and the one that it held before the typing. */
  #held?: string;
  #before?: string;
  #isTyping = false;
  #fault = '';

  render(label: string, value: string | undefined, change: ChangeDate, options: DateOptions = {}): TemplateResult {
    const input = this.#input.value;
    const isFromElsewhere = value !== this.#held && value !== this.#given?.[1];
    if (isFromElsewhere || !(this.#isTyping || this.#fault)) {
      this.#held = this.#before = value;
      this.#fault = '';
      input?.setCustomValidity('');
      if (input && (input.value !== (value ?? '') || input.validity.badInput)) input.value = value ?? '';
    }
    this.#firstValue ??= value ?? '';
    this.#given = [label, value, change, options];
    return this.#draw();
  }

  #draw(): TemplateResult {
    const [label, , , { required, autofocus } = {}] = this.#given!;
    return html`<div class="field">
      <label class="field">
        ${label}
        <input
          ${ref(this.#input)}
          type="date"
          min="1900-01-01"
          max="9999-12-31"
          value=${this.#firstValue!}
          aria-invalid=${this.#fault !== ''}
          ?required=${required}
          ?autofocus=${autofocus}
          @keydown=${({ key }: KeyboardEvent) => (key === 'Enter' ? this.#finish() : (this.#isTyping = true))}
          @keyup=${() => this.#isTyping && this.#read()}
          @input=${() => this.#read()}
          @blur=${() => this.#isTyping && this.#finish()}
        />
      </label>
      ${this.#fault ? html`<span class="danger" role="alert">${this.#fault} Nothing was changed.</span>` : nothing}
    </div>`;
  }

  /** The range is not given to the input, which would lock the parts that it leaves no choice in and so skip keys. */
  #findFault(): string {
    const input = this.#input.value!;
    const { min, max } = this.#given![3]!;
    input.setCustomValidity('');
    if (!input.validity.valid) return 'That is not a whole date.';
    if (input.value && min && input.value < min) input.setCustomValidity(`The earliest day is ${min}.`);
    if (input.value && max && input.value > max) input.setCustomValidity(`The latest day is ${max}.`);
    return input.validationMessage;
  }

  /** Also called after each key, since emptying the last part of a date fires no input event. */
  #read(): void {
    if (!this.#isTyping) return this.#finish();
    if (this.#findFault()) return;
    this.#show('');
    if (!this.#given![3]!.whenDone) this.#hand(this.#input.value!.value || undefined);
  }

  #finish(): void {
    const input = this.#input.value;
    if (!input) return;
    // People write 27 for 2027.
    if (this.#isTyping && input.value.startsWith('00')) input.value = `20${input.value.slice(2)}`;
    this.#isTyping = false;
    this.#show(this.#findFault());
    if (!this.#fault) this.#before = input.value || undefined;
    // After a fault this takes back the dates that the typing passed through, which were never meant.
    this.#hand(this.#before);
  }

  #hand(date: string | undefined): void {
    if (date === this.#held) return;
    this.#held = date;
    this.#given![2](date);
  }

  #show(fault: string): void {
    if (fault === this.#fault) return;
    this.#fault = fault;
    this.setValue(this.#draw());
  }
}

/** A labelled field for a day, as `YYYY-MM-DD`. `change` gets only whole dates, or undefined once the field is emptied. */
export const dateField = directive(DateField);
