import { waitFor } from 'storybook/test';

const PATIENCE_MS = 15_000;

/** Waits for `find` to give something, and fails the story with `what` if it never does. */
export function until<Found>(what: string, find: () => Found): Promise<NonNullable<Found>> {
  const look = (): NonNullable<Found> => {
    const found = find();
    if (!found) throw new Error(`Waited in vain for ${what}.`);
    return found;
  };
  return waitFor(look, { timeout: PATIENCE_MS, interval: 20, onTimeout: (error) => error });
}

/** Like `querySelectorAll`, but through shadow roots too. */
export function findAll(root: Element, selector: string): HTMLElement[] {
  const inside = [...(root.shadowRoot?.children ?? []), ...root.children];
  return inside.flatMap((child) => [
    ...(child.matches(selector) ? [child as HTMLElement] : []),
    ...findAll(child, selector),
  ]);
}

/** Waits for an element whose text includes or matches `text`. */
export function see(root: Element, selector: string, text: string | RegExp = ''): Promise<HTMLElement> {
  const matches = ({ textContent }: Element): boolean =>
    typeof text === 'string' ? textContent.includes(text) : text.test(textContent);
  return until(`${selector} ${String(text)}`.trim(), () => findAll(root, selector).find(matches));
}
