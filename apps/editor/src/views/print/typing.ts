import type { OpenBook } from '../../model/book/open-book.ts';

/**
 * Tells a book which of its changes are keys typed into one field, to be undone as one. A run ends wherever Undo may be
 * wanted to bring text back: in another field, at a paste, over a selection, and between typing and deleting.
 */
export function watchTyping(form: HTMLElement | DocumentFragment, bookOf: () => OpenBook): void {
  let run: { readonly field: EventTarget | null; readonly kind?: string } | undefined;
  form.addEventListener('beforeinput', (event) => {
    const { selectionStart, selectionEnd } = event.target as HTMLInputElement;
    const kind = (event as InputEvent).inputType.replace(/^insert(Text|LineBreak|CompositionText)$/, 'typing');
    const goesOn = run?.field === event.target && run.kind === kind && selectionStart === selectionEnd;
    if (!goesOn || kind.startsWith('insertFrom')) run = { field: event.target, kind };
  });
  // A colour is dragged rather than typed, and has no `beforeinput`.
  const start = ({ target }: Event): void => {
    if (run?.field !== target) run = { field: target };
    bookOf().typing = run;
  };
  form.addEventListener('input', start, { capture: true });
  form.addEventListener('input', () => (bookOf().typing = undefined));
}
