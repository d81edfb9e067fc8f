import { writeCode } from '../formats/code.ts';
import { isRecord } from '../formats/json.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { type Game, isLocked } from './game.ts';
import { type Edit, forgetLine, pushChange } from './history.ts';
import { isCounted, type Ledger, mergeAccounts, readLedger } from './ledger.ts';
import { isTally, readSave, shrinkSave, writeSave } from './save.ts';
import { type Days, readStatistics, type Statistics, withDays } from './statistics.ts';

/** All that one browser remembers of a reader on the boards of one `name`. */
export interface Progress {
  readonly name: string;
  readonly statistics: Statistics;
  readonly ledger: Ledger;
  readonly days: Days;
  /** The saves of given puzzles. */
  readonly given: readonly Game[];
  /** The generated games, of which the first is the current one. */
  readonly generated: readonly Game[];
}

export function writeProgress(progress: Progress): object {
  const saves = (games: readonly Game[]): object[] => games.map((game) => shrinkSave(writeSave(game, 0)));
  return { ...progress, given: saves(progress.given), generated: saves(progress.generated) };
}

/** Checks progress from outside. One part that cannot be read refuses the whole. */
export function readProgress(value: unknown): Result<Progress> {
  const { name, days, ...parts } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const [statistics, ledger] = [readStatistics(parts.statistics), readLedger(parts.ledger)];
  const [given, generated] = [readGames(parts.given), readGames(parts.generated)];
  const isDays = isRecord(days) && Object.entries(days).every(([date, streak]) => Date.parse(date) && isTally(streak));
  if (typeof name !== 'string' || !isDays || !statistics.ok || !ledger.ok || !given.ok || !generated.ok) {
    return fail('bad-save', "This is not a reader's progress, or it is damaged.");
  }
  const games = { given: given.value, generated: generated.value };
  return ok({ name, statistics: statistics.value, ledger: ledger.value, days: days as Days, ...games });
}

export function readGames(saves: unknown): Result<Game[]> {
  if (!Array.isArray(saves)) return fail('bad-save', 'This is not a list of saved games.');
  const games: Game[] = [];
  for (const save of saves) {
    const read = readSave(save, 0);
    if (!read.ok) return read;
    games.push(read.value);
  }
  return ok(games);
}

/** Everything that either side has, once. Merging the same progress again changes nothing. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  const { ledger, statistics } = mergeAccounts(ours, theirs);
  const days = { ...ours.days };
  for (const [date, streak] of Object.entries(theirs.days)) days[date] = Math.max(streak, days[date] ?? 0);
  const [longest] = [ours, theirs]
    .flatMap((side) => side.statistics.days ?? [])
    .sort((a, b) => b.bestStreak - a.bestStreak);

  // A generated game that one side has finished or given up does not wait on the other.
  const generated = mergeByPuzzle([...ours.generated, ...theirs.generated]);
  const waiting = generated.filter(
    (game) => game.started && !game.result && (game.firstResult || !isCounted(ledger, writeCode(game.graph.puzzle))),
  );
  return {
    name: ours.name,
    statistics: withDays({ ...statistics, days: longest }, days),
    ledger,
    days,
    given: mergeByPuzzle([...ours.given, ...theirs.given]),
    generated: waiting.length > 0 ? waiting : generated.filter((game) => game.result || !game.started).slice(0, 1),
  };
}

function mergeByPuzzle(games: readonly Game[]): Game[] {
  const byCode = new Map<string, Game>();
  for (const game of games) {
    const code = writeCode(game.graph.puzzle);
    const other = byCode.get(code);
    byCode.set(code, other ? mergePlays(other, game) : game);
  }
  return [...byCode.values()];
}

/** Of two plays of one puzzle, keeps the one that has got further. If neither is over, Undo leads back to the other. */
function mergePlays(a: Game, b: Game): Game {
  const [behind, ahead] = [b, a].sort(
    (x, y) =>
      stageOf(x) - stageOf(y) ||
      (x.result ? 0 : x.clock.banked - y.clock.banked || historyOf(x).length - historyOf(y).length),
  );
  if (ahead.result || behind.result || ahead.firstResult !== behind.firstResult) return ahead;

  const { lines } = behind.trials[0] ?? behind;
  const clearing = lines.flatMap((held, line): Edit[] => (held > 0 ? [[line, held, 0]] : []));
  const locked = [...lines.keys()].filter((line) => isLocked(ahead, line));
  const isKnown = historyOf(ahead).includes(locked.reduce(forgetLine, historyOf(behind)));
  const past = (isKnown ? '' : locked.reduce(forgetLine, pushChange(historyOf(behind), clearing))) + historyOf(ahead);
  const [trial, ...inner] = ahead.trials;
  return {
    ...ahead,
    ...(trial ? { trials: [{ ...trial, past }, ...inner] } : { past }),
    hints: Math.max(a.hints, b.hints),
    mistakes: a.mode === b.mode ? Math.max(a.mistakes, b.mistakes) : ahead.mistakes,
  };
}

/** A win is ahead of a loss, and either of a first play that is not over. A replay under way is ahead of its result. */
function stageOf({ firstResult, result, started }: Game): number {
  return [undefined, 'lost', 'won'].indexOf(firstResult) * 3 + (result ? 1 : started ? 2 : 0);
}

/** The undo history outside any trial. */
function historyOf(game: Game): string {
  return (game.trials[0] ?? game).past;
}
