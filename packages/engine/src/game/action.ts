/** What a player, or the timer, can do to a game. */
export type Action =
  /** `step` takes a line through 0, 1, 2 and 0 again. `mark` notes it as empty, or takes that note away. */
  | { readonly kind: 'step' | 'mark'; readonly line: number }
  /** Makes the move that a hint proposes. */
  | { readonly kind: 'follow'; readonly line: number; readonly count: number }
  /** `suppose` opens a trial, and `keep` or `drop` closes the innermost one. */
  | { readonly kind: 'suppose' | 'keep' | 'drop' }
  /** Undoes changes until no line has more bridges than the solution. */
  | { readonly kind: 'rewind' }
  /** Ends the game as a loss. */
  | { readonly kind: 'give-up' }
  /** `hint` counts one hint as seen. */
  | { readonly kind: 'undo' | 'redo' | 'restart' | 'settle' | 'hint' | 'pause' | 'resume' };

/** Why a line changed. `mistake`: it was set to its true count at the cost of a life. */
export type Cause = 'build' | 'mark' | 'undo' | 'redo' | 'restart' | 'hint' | 'mistake';

/** What an action led to, for the interface to show, say and report. */
export type GameEvent =
  | { readonly kind: 'start' | 'hint' | 'end' | 'suppose' | 'keep' | 'drop' }
  /** `held` is what the line holds now: a count, or MARK. */
  | { readonly kind: 'change'; readonly line: number; readonly held: number; readonly cause: Cause }
  /** `held` is the count that was wrong. */
  | { readonly kind: 'mistake'; readonly line: number; readonly held: number }
  /** `blocker` is the line whose bridge is in the way, or NONE if this line is locked. */
  | { readonly kind: 'refusal'; readonly line: number; readonly blocker: number };
