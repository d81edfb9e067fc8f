import { html, nothing, type TemplateResult } from 'lit';
import { libraryContext } from '../../../model/library/library-store.ts';
import type { Question, Questions } from '../../../model/library/questions.ts';
import { dialog } from '../../../ui/dialog.ts';
import { StoreConsumer } from '../../../ui/store-consumer.ts';
import { EditorElement } from '../../../ui/styles.ts';

/** Shows one of the library's questions for as long as it is open. Closing the dialog cancels. */
export abstract class QuestionDialog<Asked, Answer> extends EditorElement {
  protected readonly library = new StoreConsumer(this, libraryContext);
  /** The question that is drawn, and the one for which the dialog was last opened. */
  #shown?: Asked;
  #opened?: Asked;
  #unsubscribe?: () => void;

  protected abstract questionIn(questions: Questions): Question<Asked, Answer>;
  protected abstract headingOf(asked: Asked): string;
  protected abstract renderQuestion(asked: Asked): TemplateResult;
  /** Forgets what was chosen for the question before. */
  protected reset?(asked: Asked): void;

  get #question(): Question<Asked, Answer> {
    return this.questionIn(this.library.value.questions);
  }

  protected answer(answer: Answer): void {
    this.#question.answer(answer);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.#question.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override willUpdate(): void {
    const { asked } = this.#question;
    if (asked && asked !== this.#shown) this.reset?.(asked);
    this.#shown = asked;
  }

  override render(): TemplateResult {
    const asked = this.#shown;
    // The event comes late, when the next question may have been asked.
    const onClose = (): unknown =>
      this.#opened === this.#question.asked &&
      !this.renderRoot.querySelector('dialog[open]') &&
      this.#question.answer(undefined);
    return dialog(
      asked ? this.headingOf(asked) : '',
      asked ? html`<div class="stack">${this.renderQuestion(asked)}</div>` : nothing,
      onClose,
    );
  }

  override updated(): void {
    const box = this.renderRoot.querySelector('dialog')!;
    if (!this.#shown) box.close();
    // Not at once, or the Enter that raised the question would go on to press the dialog's first button.
    else setTimeout(() => this.#open(box));
  }

  #open(box: HTMLDialogElement): void {
    if (!this.#shown || this.#opened === this.#shown) return;
    this.#opened = this.#shown;
    if (!box.open) box.showModal();
  }
}
