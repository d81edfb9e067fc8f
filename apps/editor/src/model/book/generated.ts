// The puzzles of a book's recipe, as the library stores them: a code for each place, such as "seed/standard/easy/9x9//3".
import type { PrintSettings } from '@hashi-kit/print';
import { isFitted, placesOf } from '@hashi-kit/print/internal/settings';
import type { BookRecord } from '../../storage/records.ts';

type Generated = BookRecord['generated'];

const kindOf = (place: string): string => place.replace(/\d+$/, '');

/** Those of the kinds that the recipe asks for, however many. So a slip in a count costs no puzzle. */
export function ofRecipe(settings: PrintSettings, generated: Generated): Generated {
  const recipe = settings.recipe?.map((batch) => ({ ...batch, count: 1 }));
  const kinds = new Set(
    placesOf({ ...settings, recipe })
      .flat()
      .map(kindOf),
  );
  return generated && Object.fromEntries(Object.entries(generated).filter(([place]) => kinds.has(kindOf(place))));
}

/**
 * The first release put the size that fitted the page where a place now says "fit", and stored the puzzles in the
 * recipe's order. Such puzzles are given their present places.
 */
export function generatedOf({ settings, generated }: BookRecord): Generated {
  if (!generated || !settings.recipe?.some(isFitted)) return generated;
  const places = placesOf(settings).flat();
  const current = Object.keys(ofRecipe(settings, generated)!);
  const stored = Object.entries(generated).filter(([place]) => !place.includes('/fit/'));
  const isOld = stored.length === places.length || stored.length > current.length;
  if (!isOld || current.some((place) => place.includes('/fit/'))) return generated;

  const sizeless = (place: string): string => kindOf(place).replace(/\/(fit|\d+x\d+)(?=\/)/g, '/');
  const waiting = new Map<string, string[]>(stored.map(([place]) => [sizeless(place), []]));
  for (const [place, code] of stored) waiting.get(sizeless(place))!.push(code);
  return Object.fromEntries(
    places.flatMap((place) => {
      const code = waiting.get(sizeless(place))?.shift();
      return code ? [[place, code]] : [];
    }),
  );
}
