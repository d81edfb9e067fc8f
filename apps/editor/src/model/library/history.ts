import { joined, type RecordChange, reverse } from '../../storage/change.ts';
import type { CollectionRecord, LibraryRecord, PuzzleRecord } from '../../storage/records.ts';
import { Store } from '../store.ts';

interface Records {
  readonly puzzles: readonly PuzzleRecord[];
  record(id: string): LibraryRecord | undefined;
  /** Returns what really changed. */
  apply(changes: readonly RecordChange[]): RecordChange[];
}

interface Step {
  /** Completes "Undo …" and "Redo …", as "deleting No. 7" does. */
  readonly label: string;
  readonly changes: readonly RecordChange[];
}

/** A step that was undone or redone. */
export interface Travel extends Step {
  /** How many records were left wholly or partly as they are, because they had been edited since. */
  readonly kept: number;
  /** Collections that would have gone, and stay because puzzles have been put in them since. */
  readonly keptCollections: readonly CollectionRecord[];
}

/** What this tab has done to the library, for Undo and Redo. Edits on the board have a history of their own. */
export class LibraryHistory extends Store {
  readonly #records: Records;
  readonly #past: Step[] = [];
  readonly #future: Step[] = [];
  #run?: unknown;

  constructor(records: Records) {
    super();
    this.#records = records;
  }

  get undoLabel(): string | undefined {
    return this.#past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#future.at(-1)?.label;
  }

  /**
   * Changes the library as one step, and says whether anything changed. Steps in a row with the same `run`, such as the
   * keys typed into one field, are undone as one, until `endRun` is called.
   */
  perform(label: string, changes: readonly RecordChange[], run?: unknown): boolean {
    const made = this.#records.apply(changes);
    if (made.length === 0) return false;
    const earlier = run !== undefined && run === this.#run ? this.#past.pop()!.changes : [];
    this.#past.push({ label, changes: joined([...earlier, ...made]) });
    this.#future.length = 0;
    this.#run = run;
    this.notify();
    return true;
  }

  /** The next step will be one of its own, whatever its run. */
  endRun(): void {
    this.#run = undefined;
  }

  undo(): Travel | undefined {
    return this.#travel(this.#past, this.#future);
  }

  redo(): Travel | undefined {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): Travel | undefined {
    const step = from.pop();
    if (!step) return undefined;
    const reversals = step.changes.map((change) => reverse(change, this.#records.record(change.id)));
    const wanted = reversals.map(({ change }) => change);
    const keptCollections = this.#stillInUse(wanted);
    const changes = wanted.filter(({ before }) => !keptCollections.some((collection) => collection === before));
    const made = { label: step.label, changes: this.#records.apply(changes) };
    to.push(made);
    this.#run = undefined;
    this.notify();
    return { ...made, kept: reversals.filter(({ isPartial }) => isPartial).length, keptCollections };
  }

  /** The collections that these changes would delete from under puzzles that they leave there. */
  #stillInUse(changes: readonly RecordChange[]): CollectionRecord[] {
    const changed = new Map(changes.map(({ id, after }) => [id, after]));
    const remaining = this.#records.puzzles.map((puzzle) => (changed.has(puzzle.id) ? changed.get(puzzle.id) : puzzle));
    const inUse = new Set(remaining.map((record) => record?.kind === 'puzzle' && record.collection));
    return changes.flatMap(({ id, before, after }) =>
      before?.kind === 'collection' && !after && inUse.has(id) ? before : [],
    );
  }
}
