// Statistics are sums, and two sums cannot be merged without counting twice what they share. The ledger lists what
// went into them, under names that are the same in every browser, so that two ledgers merge as sets do.
import { isRecord } from '../formats/json.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { GAME_LEVELS, type GameLevel, type GameResult } from './game.ts';
import { isTally } from './save.ts';
import { type LevelRecord, recordAt, type Statistics } from './statistics.ts';

const FORMAT = 'hashi-ledger/1';

/** `at` is in milliseconds since 1970, or 0 where the time is not known. A batch is several results that have no names. */
type Row = readonly [level: GameLevel, wins: number, losses: number, at: number];

/** A game's row goes by the fingerprint of its puzzle's code, and a batch's by a random name. */
export interface Ledger {
  readonly format: typeof FORMAT;
  readonly rows: Readonly<Record<string, Row>>;
}

export const EMPTY_LEDGER: Ledger = { format: FORMAT, rows: {} };

/** Sixteen hexadecimal digits that stand for a text: its FNV-1a hash of 64 bits. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

export function isCounted({ rows }: Ledger, code: string): boolean {
  return fingerprint(code) in rows;
}

export function enterGame(ledger: Ledger, code: string, level: GameLevel, result: GameResult, at: number): Ledger {
  const row: Row = [level, Number(result === 'won'), Number(result === 'lost'), at];
  return { ...ledger, rows: { ...ledger.rows, [fingerprint(code)]: row } };
}

/**
 * Adds the results that the statistics have and the ledger lacks, as it does those of releases that kept no ledger.
 * The games among `finished` get rows of their own, and the rest of each level is a batch that is named after `unique`.
 */
export function balanceLedger(
  ledger: Ledger,
  statistics: Statistics,
  finished: readonly { code: string; level?: GameLevel; firstResult?: GameResult }[],
  unique: string,
): Ledger {
  const rows = { ...ledger.rows };
  for (const level of GAME_LEVELS) {
    const [stated, listed] = [recordAt(statistics, level), totalsAt(ledger, level)];
    const missing = { won: Math.max(0, stated.wins - listed.wins), lost: Math.max(0, stated.losses - listed.losses) };
    for (const { code, level: its = 'ungraded', firstResult: result } of finished) {
      if (its !== level || !result || missing[result] === 0 || fingerprint(code) in rows) continue;
      missing[result]--;
      rows[fingerprint(code)] = [level, Number(result === 'won'), Number(result === 'lost'), 0];
    }
    if (missing.won + missing.lost > 0) rows[fingerprint(unique + level)] = [level, missing.won, missing.lost, 0];
  }
  return { ...ledger, rows };
}

/** Statistics, and a ledger that is in balance with them. */
interface Account {
  readonly statistics: Statistics;
  readonly ledger: Ledger;
}

/** A puzzle that was played on both sides counts once: as a win if either won it, and else as the earlier game. */
export function mergeAccounts(ours: Account, theirs: Account): Account {
  const rows = { ...ours.ledger.rows };
  for (const [name, row] of Object.entries(theirs.ledger.rows)) {
    const kept = rows[name];
    if (!kept || (row[1] - kept[1] || kept[3] - row[3]) > 0) rows[name] = row;
  }
  const ledger = { ...ours.ledger, rows };
  const levels: Record<string, LevelRecord> = { ...ours.statistics.levels };
  for (const level of GAME_LEVELS) {
    const { wins, losses, run, isBroken } = totalsAt(ledger, level);
    if (wins + losses === 0) continue;
    const sides = [ours, theirs].map((side) => ({
      ...recordAt(side.statistics, level),
      run: totalsAt(side.ledger, level).run,
    }));
    // A streak may reach back among the results whose order is not known.
    const older = isBroken ? 0 : Math.max(0, ...sides.map((side) => side.streak - side.run));
    const streak = Math.min(wins, older + run);
    const bestStreak = Math.max(streak, ...sides.map((side) => side.bestStreak));
    const bestTime = Math.min(...sides.map((side) => side.bestTime ?? Infinity));
    levels[level] = { wins, losses, streak, bestStreak, ...(bestTime < Infinity && { bestTime }) };
  }
  return { ledger, statistics: { ...ours.statistics, levels } };
}

/** A level's sums. Among the games whose time is known, `run` counts the wins since the last loss, if there was one. */
function totalsAt(
  { rows }: Ledger,
  level: GameLevel,
): { wins: number; losses: number; run: number; isBroken: boolean } {
  const totals = { wins: 0, losses: 0, run: 0, isBroken: false };
  const ofLevel = Object.values(rows).filter(([its]) => its === level);
  for (const [, wins, losses, at] of ofLevel.sort((a, b) => a[3] - b[3])) {
    totals.wins += wins;
    totals.losses += losses;
    if (at === 0) continue;
    totals.run = losses ? 0 : totals.run + wins;
    totals.isBroken ||= losses > 0;
  }
  return totals;
}

export function readLedger(value: unknown): Result<Ledger> {
  const isRow = ([name, row]: [string, unknown]): boolean =>
    /^[\da-f]{16}$/.test(name) &&
    Array.isArray(row) &&
    typeof row[0] === 'string' &&
    [1, 2, 3].every((column) => isTally(row[column]));
  const isSound =
    isRecord(value) && value.format === FORMAT && isRecord(value.rows) && Object.entries(value.rows).every(isRow);
  return isSound ? ok(value as unknown as Ledger) : fail('bad-statistics', 'This list of results cannot be read.');
}
