import { isFitted, placesOf } from '@hashi-kit/print/internal/settings';
import type { BookRecord } from '../../storage/records.ts';

/**
 * The puzzles of a book's recipe, by their places. The first release put the size that fitted the page where a place now
 * says "fit", and stored the puzzles in the recipe's order. Such puzzles are given their present places.
 */
export function generatedOf({ settings, generated }: BookRecord): BookRecord['generated'] {
  const recipe = settings.recipe ?? [];
  const stored = Object.entries(generated ?? {}).filter(([place]) => !place.includes('/fit/'));
  const places = placesOf(settings).flat();
  const wanted = new Set(places);
  const isCurrent =
    stored.every(([place]) => wanted.has(place)) ||
    places.some((place) => place.includes('/fit/') && generated?.[place]);
  if (isCurrent || !recipe.some(isFitted)) return generated;

  const kindOf = (place: string): string => place.replace(/\/(fit|\d+x\d+)\//g, '//').replace(/\d+$/, '');
  const waiting = new Map<string, string[]>(stored.map(([place]) => [kindOf(place), []]));
  for (const [place, code] of stored) waiting.get(kindOf(place))!.push(code);
  return Object.fromEntries(
    places.flatMap((place) => {
      const code = waiting.get(kindOf(place))?.shift();
      return code ? [[place, code]] : [];
    }),
  );
}
