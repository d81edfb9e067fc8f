import { action } from 'storybook/actions';
import { BOARD } from './manifest.ts';

/** Hears every event in the manifest that reaches `target`, until the returned function is called. */
export function hearEvents(target: EventTarget, listener: (event: CustomEvent<unknown>) => void): () => void {
  const hearing = new AbortController();
  for (const { name } of BOARD.events) target.addEventListener(name, listener as EventListener, hearing);
  return () => hearing.abort();
}

/** Sends the events of a story's boards to the Actions panel. */
export function logEvents(canvas: HTMLElement): () => void {
  return hearEvents(canvas, ({ type, detail }) => void action(type)(detail));
}
