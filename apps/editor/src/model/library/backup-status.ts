// When the library was last backed up. It is a fact about this browser, so it is kept beside the library and not in it.
import { recall, remember } from '../../storage/web-storage.ts';

const KEY = 'backup-1';
const DAY_MS = 86_400_000;
/** Well inside the seven days after which Safari may clear a site that has not been visited. */
const REMIND_AFTER_MS = 3 * DAY_MS;

/** Times in milliseconds since 1970. */
export interface BackupStatus {
  readonly backedUp?: number;
  /** The first change that no backup holds. */
  readonly changed?: number;
  readonly reminded?: number;
}

export function backupStatus(): BackupStatus {
  const stored = Object.entries(recall(KEY) ?? {});
  return Object.fromEntries(stored.filter(([, time]) => typeof time === 'number'));
}

export function noteBackup(now: number): void {
  remember(KEY, { backedUp: now });
}

export function noteChange(time: number): void {
  const status = backupStatus();
  if (status.changed === undefined) remember(KEY, { ...status, changed: time });
}

export function isBackupDue({ changed }: BackupStatus, now: number): boolean {
  return changed !== undefined && now - changed >= REMIND_AFTER_MS;
}

/** Whether to remind the user now. It says yes once a day at most. */
export function takeReminder(now: number): boolean {
  const status = backupStatus();
  if (!isBackupDue(status, now) || now - (status.reminded ?? 0) < DAY_MS) return false;
  return remember(KEY, { ...status, reminded: now });
}

export function describeBackup({ backedUp }: BackupStatus, now: number): string {
  if (backedUp === undefined) return 'Never backed up.';
  const [then, today] = [backedUp, now].map((time) => new Date(time).setHours(0, 0, 0, 0));
  const days = Math.round((then - today) / DAY_MS);
  return `Last backed up ${new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(days, 'day')}.`;
}
