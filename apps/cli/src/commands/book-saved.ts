// How a saved book meets the puzzles and the volume that the command line names.
import { basename } from 'node:path';
import { type Collection, type Entry, grade, writeCode } from '@hashi-kit/engine';
import { levelOn } from '@hashi-kit/engine/internal/grade';
import { counted } from '@hashi-kit/engine/internal/text';
import type { EarlierVolume, PrintSettings } from '@hashi-kit/print';
import {
  dropGenerated,
  dropRepeats,
  generatedCodes,
  heldCodes,
  nextVolume,
  onLadder,
  placesOf,
  readSettings,
  savedCollection,
} from '@hashi-kit/print/internal/settings';
import { statOf } from '../destination.ts';
import { usageError } from '../failure.ts';
import { readExcluded } from '../generation/flags.ts';
import { readText } from '../input.ts';
import { writeWhole } from '../output.ts';
import { keepCopy } from '../puzzle-file.ts';
import { type SettingFlags, withFlags } from './book-settings.ts';
import { runPrintJob } from './printing.ts';

/** The settings to print: the saved book, or the volume after it, with the flags and the named puzzles laid over it. */
export async function bookToSet(
  saved: PrintSettings,
  flags: SettingFlags,
  given: Collection,
  excludedFiles: readonly string[],
): Promise<PrintSettings> {
  const excluded: EarlierVolume[] = [];
  for (const file of excludedFiles)
    excluded.push({ title: basename(file), puzzles: (await readExcluded([file])).map(writeCode) });

  const start = startsVolume(saved, flags) ? startVolume : reopen;
  const settings = dropGenerated(await withFlags(await start(saved, flags, given, excluded), flags));
  const known = new Set(settings.earlier?.flatMap(({ puzzles }) => puzzles));
  const added = excluded
    .map(({ title, puzzles }) => ({ title, puzzles: puzzles.filter((code) => !known.has(code)) }))
    .filter(({ puzzles }) => puzzles.length > 0);
  // A file's own recipe has been filled by now, from the seed that was the default when such files were saved.
  const needsSeed = settings.recipe?.length && settings.seed === undefined && !settings.generated;
  return {
    ...dropRepeats(
      settings,
      excluded.flatMap(({ puzzles }) => puzzles),
    ),
    ...(needsSeed && { seed: String(Math.floor(Math.random() * 1e9)) }),
    ...(added.length > 0 && { earlier: [...(settings.earlier ?? []), ...added] }),
    ...(given.entries.length > 0 && { collection: savedCollection(given) }),
  };
}

function startsVolume(saved: PrintSettings, { settings: path, volume = 0 }: SettingFlags): boolean {
  return path !== undefined && volume > (saved.volume ?? 1);
}

type Start = (...from: [PrintSettings, SettingFlags, Collection, readonly EarlierVolume[]]) => Promise<PrintSettings>;

const reopen: Start = async (saved, { recipe, seed, ladder }, { entries }) => {
  // A recipe for a book that had none takes the place of its puzzles, as files do.
  if (recipe) return saved.recipe?.length ? saved : { ...saved, collection: undefined };
  const held = seed === undefined ? (recognised(saved, entries) ?? (await filled(saved, entries))) : saved;
  return ladder ? onLadder(held, ladder) : held;
};

const startVolume: Start = async (saved, flags, { entries }, excluded) => {
  const last = await filled(saved, []);
  const next = nextVolume(flags.ladder ? onLadder(last, flags.ladder) : last);
  const own = new Set(heldCodes(last));
  const skips = flags.volume! > next.volume!;
  if (skips && own.size > 0 && excluded.length === 0 && flags.firstNumber === undefined) {
    const remedy = `Start it from the settings of volume ${flags.volume! - 1}, so that it repeats none of its puzzles`;
    throw usageError(`Volume ${flags.volume} does not follow volume ${next.volume! - 1}. ${remedy}.`);
  }
  if (entries.length === 0 && !(flags.recipe ?? next.recipe)?.length)
    throw usageError(`Volume ${flags.volume} needs puzzles of its own. Name some files, or give a --recipe.`);

  // Volumes that the settings do not know are known by the files that --exclude names.
  const known = new Set(next.earlier!.flatMap(({ puzzles }) => puzzles));
  const between = skips || own.size === 0 ? excluded.flatMap(({ puzzles }) => puzzles) : [];
  return {
    ...next,
    seed: saved.seed === undefined ? undefined : skips ? `${next.seed} to ${flags.volume}` : next.seed,
    firstNumber: next.firstNumber! + new Set(between.filter((code) => !known.has(code))).size,
    recipe: entries.length > 0 ? undefined : next.recipe,
  };
};

/** Settings that do not hold their recipe's puzzles get them now, before any flag can change the page that they fit. */
async function filled(saved: PrintSettings, entries: readonly Entry[]): Promise<PrintSettings> {
  if (generatedCodes(saved).length === placesOf(saved).flat().length) return saved;
  return runPrintJob(undefined, async ({ print, fonts, options }) => {
    // The language has no part in it, and Japanese would ask for its font.
    const prepared = await print.supervise(print.preparing(entries, { ...saved, lang: undefined }, fonts), options);
    // What is wrong with the file is reported later, unless a flag mends it.
    return { ok: true, value: prepared.ok ? { ...saved, generated: prepared.value.saved.generated } : saved };
  });
}

/**
 * Settings that hold no puzzles may come with the file that --save-puzzles wrote for them. It is known by its numbers
 * and its levels, and fills the recipe.
 */
function recognised(saved: PrintSettings, entries: readonly Entry[]): PrintSettings | undefined {
  const { recipe = [], firstNumber = 1, ladder = 'standard' } = saved;
  const places = placesOf(saved);
  const isNumbered = entries.every(({ name }, index) => name === `No. ${firstNumber + index}`);
  if (saved.generated || !isNumbered || entries.length === 0 || entries.length !== places.flat().length)
    return undefined;

  const left = entries.map(({ puzzle }) => ({ code: writeCode(puzzle), level: levelOn(ladder, grade(puzzle)) }));
  const generated: Record<string, string> = {};
  // Batches that name a size choose first, since the others take any.
  const batches = recipe.map((batch, index) => ({ ...batch, places: places[index] }));
  for (const batch of batches.sort((a, b) => Number(!a.size) - Number(!b.size))) {
    for (const place of batch.places) {
      const at = left.findIndex(
        ({ code, level }) => level === batch.level && (!batch.size || code.startsWith(`${batch.size}:`)),
      );
      if (at < 0) return undefined;
      generated[place] = left.splice(at, 1)[0].code;
    }
  }
  return { ...saved, generated };
}

/** Writes a settings file. If it takes the place of one with puzzles that it lacks, that one is kept beside it. */
export async function writeSaved(path: string, content: string | Uint8Array): Promise<void> {
  const stats = statOf(path);
  if (stats?.isFile() && stats.size > 0) {
    const text = await readText(path);
    const [before, after] = [text.ok ? readSettings(text.value) : text, readSettings(String(content))];
    const kept = new Set(after.ok ? heldCodes(after.value) : []);
    const lost = before.ok ? heldCodes(before.value).filter((code) => !kept.has(code)).length : 0;
    if (!before.ok) await keepCopy(path, 'it holds something other than a book’s settings');
    else if (lost > 0) await keepCopy(path, `it holds ${counted(lost, 'puzzle')} that the new one lacks`);
  }
  await writeWhole(path, content);
}
