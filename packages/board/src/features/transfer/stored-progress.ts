import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { balanceLedger, mergeProgress, type Progress } from '@hashi-kit/engine/internal/game';
import { GENERATED, type Records } from '../../core/records.ts';

/** All that is stored under the board's `name`. */
export function gatherProgress(records: Records): Progress {
  const { name, statistics, store } = records;
  const codes = store.keys().flatMap((key) => {
    const [, code = ''] = /^hashi:(\d+x\d+:[^:]*):/.exec(key) ?? [];
    return key === records.key(code) ? code : [];
  });
  const given = codes.flatMap((code) => records.loadGame(code) ?? []);
  const generated = [records.loadGame(GENERATED) ?? [], records.waitingGames].flat();
  const finished = [...given, ...generated].map((game) => ({ ...game, code: writeCode(game.graph.puzzle) }));
  // A batch keeps its name from now on, so that another browser knows it when it meets it again.
  const ledger = balanceLedger(records.ledger, statistics, finished, String(Math.random()));
  store.write(records.key('ledger'), ledger);
  return { name, statistics, ledger, days: records.days, given, generated };
}

/** Merges another browser's progress into storage. It gives false if storage refused some, and can then be tried again. */
export function takeInProgress(records: Records, theirs: Progress): boolean {
  const { ledger, statistics, days, given, generated } = mergeProgress(gatherProgress(records), theirs);
  const [current, ...waiting] = generated;
  const write = (slot: string, value: unknown): boolean => records.store.write(records.key(slot), value);
  // The statistics must never hold a result that the ledger lacks, or the next merge would count it again.
  return (
    write('ledger', ledger) &&
    write('statistics', statistics) &&
    write('days', days) &&
    records.saveWaitingGames(waiting) &&
    (!current || records.saveGame(GENERATED, current)) &&
    given.every((game) => records.saveGame(writeCode(game.graph.puzzle), game))
  );
}
