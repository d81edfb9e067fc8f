import { matches } from '../ui/keys.ts';

/** Chromium has one history of typing for a whole page, so Ctrl+Z in one field would go on to empty another. */
export function keepUndoInField(): void {
  /** The field that was last typed in, and what it held before. */
  let typed: { readonly field: HTMLInputElement; readonly before: string } | undefined;
  const fieldOf = (event: Event): HTMLInputElement => event.composedPath()[0] as HTMLInputElement;
  addEventListener('beforeinput', (event) => {
    const field = fieldOf(event);
    if (typed?.field !== field) typed = { field, before: field.value };
  });
  addEventListener('keydown', (event) => {
    const field = fieldOf(event);
    const isUndo = matches('Mod+Z', event);
    if (!isUndo && !matches('Mod+Shift+Z', event) && !matches('Mod+Y', event)) return;
    if (typed?.field !== field || (isUndo && field.value === typed.before)) event.preventDefault();
  });
}
