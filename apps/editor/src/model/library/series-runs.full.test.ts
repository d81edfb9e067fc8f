// Long seeded runs of a series through the editor's model, beside a plain account of what each day should hold.
import { planEmbed } from '@hashi-kit/embed';
import { readCode, writeCode, writeRows } from '@hashi-kit/engine';
import { addDays, type Plan, requestFor, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import type { Puzzle, Result } from '@hashi-kit/engine/rules';
import { solve } from '@hashi-kit/engine/solve';
import { printPanels } from '@hashi-kit/print';
import { givenEntries } from '@hashi-kit/print/internal/settings';
import * as fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { readPdf } from '../../../../../tests/support/pdf.ts';
import { adding } from '../../storage/change.ts';
import { newCollection } from '../../storage/records.ts';
import { answering, backUp, restore } from '../../testing/backups.ts';
import { memoryDatabase, untilStatus } from '../../testing/memory-database.ts';
import { MessageStore } from '../app/message-store.ts';
import { settingsOf, startBook } from '../book/books.ts';
import { draftOf } from '../draft/draft.ts';
import { exportOptions, releaseOf } from '../exchange/export-options.ts';
import { newPuzzle } from './drafts.ts';
import { jobs } from './jobs.ts';
import { LibraryStore } from './library-store.ts';
import { clear, daysToFill, fill, move, replace, swap } from './series-actions.ts';
import { planOf } from './series.ts';
import { type Action, applyOnceApproved } from './undoable.ts';

const EASY = { level: 'easy', width: 7, height: 7 } as const;
const PLAN: Plan = { week: [EASY, EASY, null, EASY, EASY, EASY, null], style: 'game', timezone: 'UTC' };
const START = '2027-01-04';

/** The reference. The day at index N is "No. N + 1", and falls on the Nth weekday of the plan from `first`. */
interface Account {
  readonly first: string;
  readonly days: readonly (string | undefined)[];
  /** Every code that the series has ever held. */
  readonly held: readonly string[];
}

function dateAt({ first }: Account, index: number) {
  for (let date = first, left = index; ; date = addDays(date, 1))
    if (PLAN.week[weekdayOf(date)] && left-- === 0) return date;
}

const filledOf = (account: Account) =>
  account.days.flatMap((code, index) => (code ? { code, name: `No. ${index + 1}`, date: dateAt(account, index) } : []));

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const today = () => new Date().toISOString().slice(0, 10);
const counts = { confirmed: 0, refused: 0, compared: 0, exported: 0, withheld: 0, printed: 0 };
let serial = 0;

/** A puzzle editor with a library of their own. */
class Desk {
  account: Account = { first: START, days: [], held: [] };
  library!: LibraryStore;
  readonly #database = memoryDatabase();
  #agrees = true;
  #confirmations: unknown[] = [];
  #takes: (date: string) => boolean = () => true;

  /** Opens the library afresh from storage, as a reload does. */
  async open() {
    if (this.library) await untilStatus(this.library, 'saved');
    const { questions } = (this.library = new LibraryStore(this.#database));
    await this.library.refresh();
    this.#confirmations = answering(questions.published, () => this.#agrees || undefined);
    answering(questions.comparison, ({ differences, refusal }) => {
      const choice = {
        taken: differences.filter((each) => each.kind === 'day' && this.#takes(each.date)),
        keepsBoth: false,
      };
      counts.compared++;
      return refusal(choice) ? undefined : choice;
    });
    return this;
  }

  get contents() {
    return this.library.contentsOf(this.library.collections[1].id);
  }

  generate(dates: readonly string[]) {
    const made: Puzzle[] = [];
    const wanted = dates.map((date) => requestFor(planOf(this.contents.collection) ?? PLAN, date));
    const known = this.library.puzzles.map(({ board }) => board.code);
    const controls = { report: (puzzle: Puzzle) => made.push(puzzle) };
    Array.from(jobs.generate({ wanted, seed: String(++serial), known }, controls as never));
    return made;
  }

  /** The user is asked exactly when a day that has come would change, and then says yes or no by the dice. */
  async apply(action: Action, changes: Partial<Account>, dice = 0) {
    const after = { ...this.account, ...changes };
    const stays = new Set(filledOf(after).map(({ date, code }) => date + code));
    const isPublished = filledOf(this.account).some(({ date, code }) => date <= today() && !stays.has(date + code));
    const asked = this.#confirmations.length;
    this.#agrees = dice % 4 !== 3;
    await applyOnceApproved(this.library, new MessageStore(), action);
    expect(this.#confirmations.length - asked).toBe(Number(isPublished));
    if (isPublished) counts[this.#agrees ? 'confirmed' : 'refused']++;
    if (isPublished && !this.#agrees) return;
    this.account = { ...after, held: [...new Set([...after.held, ...after.days.flatMap((code) => code ?? [])])] };
  }

  /** Takes a backup's side on the days that `takes` accepts. Says whether anything changed. */
  update(backup: File, takes: (date: string) => boolean) {
    [this.#agrees, this.#takes] = [true, takes];
    return restore(this.library, backup);
  }

  check() {
    const { puzzles } = this.contents;
    const days = puzzles.flatMap(({ name, date, board }) => (date ? { code: board.code, name, date } : []));
    expect(days.sort((a, b) => a.date.localeCompare(b.date))).toEqual(filledOf(this.account));
    expect(this.library.puzzles.map(({ board }) => board.code).sort()).toEqual([...this.account.held].sort());
    expect(this.library.collections).toHaveLength(2);
  }
}

const withDay = ({ days }: Account, index: number, code: string | undefined) =>
  days.map((other, at) => (at === index ? code : other));

/** The steps that a colleague takes too. The first day is left alone, so that two copies always have one in common. */
const EDITS: Record<string, (desk: Desk, dice: number, index: number) => Promise<unknown>> = {
  async extend(desk, dice) {
    const { account, contents } = desk;
    const length = account.days.length + 1 + (dice % 6);
    const days = daysToFill(contents, PLAN, { from: account.first, until: dateAt(account, length - 1) });
    const made = desk.generate(days.map(({ date }) => date));
    const codes = made.map(writeCode);
    await desk.apply(fill(contents, PLAN, days, made), {
      days: Array.from({ length }, (_, at) => account.days[at] ?? codes.shift()),
    });
  },
  async replace(desk, dice, index) {
    const date = dateAt(desk.account, index);
    const [puzzle] = desk.generate([date]);
    const action = replace(
      desk.contents,
      date,
      newPuzzle(draftOf({ puzzle, name: dice & 8 ? 'Special' : undefined }), desk.contents.collection.id),
    );
    await desk.apply(action, { days: withDay(desk.account, index, writeCode(puzzle)) }, dice);
  },
  async useSpare(desk, dice, index) {
    const spare = desk.contents.puzzles.find(({ date }) => !date);
    if (spare)
      await desk.apply(
        replace(desk.contents, dateAt(desk.account, index), spare),
        { days: withDay(desk.account, index, spare.board.code) },
        dice,
      );
  },
  async clear(desk, dice, index) {
    if (desk.account.days[index])
      await desk.apply(
        clear(desk.contents, dateAt(desk.account, index)),
        { days: withDay(desk.account, index, undefined) },
        dice,
      );
  },
  async swap(desk, dice, index) {
    const { account } = desk;
    const other = 1 + ((dice >> 3) % (account.days.length - 1));
    const days = account.days.map((code, at) =>
      at === index ? account.days[other] : at === other ? account.days[index] : code,
    );
    await desk.apply(swap(desk.contents, dateAt(account, index), dateAt(account, other)), { days }, dice);
  },
};

const edit = (desk: Desk, kind: string, dice: number) =>
  EDITS[kind](desk, dice, 1 + (dice % (desk.account.days.length - 1)));

const STEPS: Record<string, (desk: Desk, dice: number) => unknown> = {
  wait: (_, dice) => vi.setSystemTime(Date.now() + (dice % 5) * 86_400_000),
  reload: (desk) => desk.open(),
  async move(desk, dice) {
    const first = dateAt({ ...desk.account, first: addDays(desk.account.first, (dice % 22) - 7) }, 0);
    await desk.apply(valueOf(move(desk.contents, first)), { first }, dice >> 4);
  },
  async undo(desk, dice) {
    const { account } = desk;
    await edit(desk, 'replace', dice);
    if (desk.account !== account) desk.library.history.undo();
    desk.account = account;
  },
  /** A colleague takes a backup away and edits it, and the desk takes back all of it or its first days. */
  async update(desk, dice) {
    const colleague = await new Desk().open();
    await restore(colleague.library, await backUp(desk.library));
    colleague.account = desk.account;
    const isPartial = dice % 2 === 0;
    const kinds = isPartial ? ['replace', 'replace', 'extend'] : Object.keys(EDITS);
    for (const [at, kind] of kinds.entries()) await edit(colleague, kind, (dice >> at) + at);
    colleague.check();
    const [ours, theirs] = [desk.account, colleague.account];
    const takes = (date: string) => !isPartial || date < dateAt(ours, ours.days.length >> 1);
    // A day that the desk has no puzzle for is filled without a question.
    const days = theirs.days.map((code, at) => (takes(dateAt(ours, at)) || !ours.days[at] ? code : ours.days[at]));
    const passedOver = theirs.days.filter((code) => !days.includes(code) && !ours.held.includes(code!));
    const backup = await backUp(colleague.library);
    await desk.update(backup, takes);
    desk.account = { ...ours, days, held: theirs.held.filter((code) => !passedOver.includes(code)) };
    expect(await desk.update(backup, takes)).toBe(false);
  },
  export({ library, contents, account }) {
    const collection = library.collection(contents.collection.id);
    const options = exportOptions(library, contents.collection.id);
    const filled = filledOf(account);
    const due = filled.filter(({ date }) => date <= today());
    const refusals = [releaseOf(collection, options).entries, planEmbed(collection, options)].map(
      (result) => !result.ok && result.error.code,
    );
    expect(refusals).toEqual(Array(2).fill(due.length < filled.length && 'future-puzzles'));
    if (due.length < filled.length) counts.withheld++;
    if (due.length === 0) return;
    const { puzzles } = JSON.parse(valueOf(planEmbed(collection, { ...options, until: 'today' })).collection!);
    expect(puzzles).toMatchObject(
      due.map(({ name, date, code }) => ({ name, date, rows: writeRows(valueOf(readCode(code))) })),
    );
    counts.exported++;
  },
  async print({ library, contents, account }, dice) {
    const filled = filledOf(account);
    if (filled.length < 2) return;
    const at = 1 + (dice % (filled.length - 1));
    const { date, name } = filled[at];
    const [puzzle, before] = [filled[at], filled[at - 1]].map(({ code }) => valueOf(readCode(code)));
    const book = startBook(library, 'panel', { kind: 'collection', id: contents.collection.id });
    const entries = givenEntries(settingsOf(library, book));
    const { panels } = valueOf(await printPanels(entries, { width: '62mm', from: date, until: date }));
    const [{ boards, text }] = (await readPdf(panels[0].bytes)).pages;
    expect(boards).toMatchObject([
      { rows: writeRows(puzzle), bridges: [] },
      { rows: writeRows(before), bridges: solve(before).solutions[0] },
    ]);
    expect(text).toContain(`${name} `);
    counts.printed++;
  },
};

afterEach(() => vi.useRealTimers());

it('a long run keeps one puzzle a day, every number and every puzzle, a private future and true solutions', async () => {
  const step = fc.record({ kind: fc.constantFrom(...Object.keys(EDITS), ...Object.keys(STEPS)), dice: fc.nat(9999) });
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 80 }), async (run) => {
    vi.setSystemTime('2027-01-01T12:00Z');
    serial = 0;
    const desk = await new Desk().open();
    desk.library.apply([adding(newCollection('Daily'))]);
    await EDITS.extend(desk, 5, 0);
    for (const { kind, dice } of run) {
      await (kind in EDITS ? edit(desk, kind, dice) : STEPS[kind](desk, dice));
      desk.check();
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 8, endOnFailure: true });
  // The runs must have reached each of the cases that they are for.
  expect(Object.entries(counts).filter(([, count]) => count < 5)).toEqual([]);
});
