/** Time spent in play. It holds no timer: whoever asks says what time it is. */
export interface Clock {
  /** Milliseconds up to `since`, or in all if the clock stands still. */
  readonly banked: number;
  readonly since?: number;
}

export function readClock({ banked, since }: Clock, now: number): number {
  return since === undefined ? banked : banked + Math.max(0, Math.round(now - since));
}

export function runClock(clock: Clock, running: boolean, now: number): Clock {
  if (running === (clock.since !== undefined)) return clock;
  return running ? { banked: clock.banked, since: now } : { banked: readClock(clock, now) };
}
