/** What one line held before and after a change. */
export type Edit = readonly [line: number, from: number, to: number];

/** One step of undo. Only a restart edits more than one line. */
export type UndoStep = readonly Edit[];

/**
 * A stack of changes, as text: a space before each change, commas between its edits, and each edit the number
 * `line * 16 + from * 4 + to` in base 36. Pushing and popping copy nothing, and saving it after every move needs no
 * encoding, so a long game costs no more a move than a short one.
 */
export type History = string;

export function pushChange(history: History, change: UndoStep): History {
  if (change.length === 0) return history;
  return `${history} ${change.map(([line, from, to]) => (line * 16 + from * 4 + to).toString(36)).join()}`;
}

/** The last change, which is empty if there is none, and the history without it. */
export function popChange(history: History): [UndoStep, History] {
  const start = history.lastIndexOf(' ');
  return start < 0 ? [[], ''] : [readChange(history.slice(start + 1)), history.slice(0, start)];
}

/** The history as if a line had never been touched. */
export function forgetLine(history: History, line: number): History {
  const without = (change: UndoStep): UndoStep => change.filter(([other]) => other !== line);
  return changesOf(history).map(without).reduce(pushChange, '');
}

/** Whether text from outside is a history of a board with this many lines. */
export function isHistory(text: unknown, lineCount: number): text is History {
  return (
    typeof text === 'string' &&
    !/^[^ ]|[^ ,0-9a-z]/.test(text) &&
    changesOf(text).every((change) => change.every(([line]) => line < lineCount))
  );
}

export function changesOf(history: History): UndoStep[] {
  return history.split(' ').slice(1).map(readChange);
}

function readChange(text: string): UndoStep {
  return text.split(',').map((digits) => {
    const packed = parseInt(digits, 36);
    return [Math.floor(packed / 16), (packed >> 2) & 3, packed & 3];
  });
}
