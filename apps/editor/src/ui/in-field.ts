/** Whether an event is aimed at something that takes typing. */
export function isInField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(':read-write');
}
