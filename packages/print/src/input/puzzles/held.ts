// The puzzles that saved settings hold. Each puzzle of a recipe has a place, such as "the third easy one from this
// seed", which does not depend on the book's look or its page size. A place that is filled is never generated again, so
// puzzles change only when the seed or the recipe does.
import {
  type Collection,
  type Entry,
  type Ladder,
  LEVELS,
  LIMITS,
  type Puzzle,
  readCode,
  writeCode,
} from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import type { Batch, PrintSettings } from '../settings/settings.ts';

/** Whether a batch takes the largest board that fits the page. A number of islands is chosen for one size. */
export function isFitted({ size, style, islands }: Batch): boolean {
  return size === undefined && style === 'print' && !islands;
}

/** All that decides which puzzles a batch makes on boards of a size. It is stored in places, so it must not change. */
export function kindOf({ seed = 1, ladder = 'standard' }: PrintSettings, batch: Batch, size?: string): string {
  const { level, symmetry, style, islands, score } = batch;
  const details = style === 'print' || score !== undefined || islands ? [style ?? 'game', islands, score] : [];
  return [seed, ladder, level, size, symmetry, ...details].join('/');
}

/** For each batch, the places of its puzzles. They are counted for each kind, so that no batch disturbs another. */
export function placesOf(settings: PrintSettings): string[][] {
  const counts = new Map<string, number>();
  return (settings.recipe ?? []).map((batch) => {
    const kind = kindOf(settings, batch, isFitted(batch) ? 'fit' : batch.size);
    const before = counts.get(kind) ?? 0;
    // A form may hold a count that is yet to be refused.
    const length = Math.min(Math.max(0, Math.floor(batch.count)), LIMITS.bookPuzzles);
    counts.set(kind, before + length);
    return Array.from({ length }, (_, index) => `${kind}/${before + index + 1}`);
  });
}

export function puzzlesOf(codes: readonly string[]): Puzzle[] {
  return codes.map(readCode).flatMap((puzzle) => (puzzle.ok ? puzzle.value : []));
}

/** The codes of the puzzles that the recipe has made so far. */
export function generatedCodes(settings: PrintSettings): string[] {
  return placesOf(settings).flatMap((places) => places.flatMap((place) => settings.generated?.[place] ?? []));
}

/** The codes of all the puzzles that the settings hold. */
export function heldCodes(settings: PrintSettings): string[] {
  return [...new Set([...(settings.collection?.puzzles ?? []).map(({ code }) => code), ...generatedCodes(settings)])];
}

/** How many puzzles the recipe adds to those given, among which some of its own may be. */
export function countAdded(settings: PrintSettings): number {
  const given = new Set(settings.collection?.puzzles.map(({ code }) => code));
  const count = (settings.recipe ?? []).reduce((total, batch) => total + batch.count, 0);
  return count - generatedCodes(settings).filter((code) => given.has(code)).length;
}

export function savedCollection({ title, entries }: Collection): NonNullable<PrintSettings['collection']> {
  const puzzles = entries.map(({ puzzle, name, author, date, extra }) => {
    return { code: writeCode(puzzle), name, author, date, extra };
  });
  return { title, puzzles };
}

export function givenEntries({ collection }: PrintSettings): Entry[] {
  return (collection?.puzzles ?? []).flatMap(({ code, ...labels }) =>
    puzzlesOf([code]).map((puzzle) => ({ ...labels, puzzle })),
  );
}

/**
 * Lets go of the generated puzzles that the recipe no longer asks for, and of those that `isUnwanted` picks, whose
 * places are then filled afresh. A copy of one among the given puzzles goes with it.
 */
export function dropGenerated(
  settings: PrintSettings,
  isUnwanted: (place: string, code: string) => boolean = () => false,
): PrintSettings {
  const { generated = {}, collection } = settings;
  const places = new Set(placesOf(settings).flat());
  const stays = ([place, code]: [string, string]): boolean => places.has(place) && !isUnwanted(place, code);
  const gone = new Set(Object.entries(generated).flatMap((held) => (stays(held) ? [] : held[1])));
  if (gone.size === 0) return settings;
  const puzzles = collection?.puzzles.filter(({ code }) => !gone.has(code)) ?? [];
  return {
    ...settings,
    generated: Object.fromEntries(Object.entries(generated).filter(stays)),
    collection: puzzles.length > 0 ? { ...collection, puzzles } : undefined,
  };
}

/** Lets go of the generated puzzles that repeat one of these, even turned or mirrored. */
export function dropRepeats(settings: PrintSettings, codes: readonly string[]): PrintSettings {
  const keys = new Set(puzzlesOf(codes).map(canonicalKey));
  return dropGenerated(settings, (_, code) => puzzlesOf([code]).some((puzzle) => keys.has(canonicalKey(puzzle))));
}

/** The same puzzles under another ladder's names. A level that it lacks becomes the one on the same rung, or its highest. */
export function onLadder(settings: PrintSettings, ladder: Ladder): PrintSettings {
  const [from, to]: (readonly Batch['level'][])[] = [LEVELS[settings.ladder ?? 'standard'], LEVELS[ladder]];
  const recipe = settings.recipe?.map((batch) =>
    from.includes(batch.level) ? { ...batch, level: to[from.indexOf(batch.level)] ?? to.at(-1) } : batch,
  );
  const [before, after] = [settings, { ...settings, ladder, recipe }].map((each) => placesOf(each).flat());
  const held = before.flatMap((place, index) => {
    const code = settings.generated?.[place];
    return code ? [[after[index], code] as const] : [];
  });
  return { ...settings, ladder, recipe, generated: settings.generated && Object.fromEntries(held) };
}
