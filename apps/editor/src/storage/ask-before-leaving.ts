/** Has the browser ask before a reload or a close whenever work would be lost. It gives the function that stops this. */
export function askBeforeLeaving(wouldLose: () => boolean): () => void {
  function ask(event: BeforeUnloadEvent): void {
    if (!wouldLose()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  }
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}
