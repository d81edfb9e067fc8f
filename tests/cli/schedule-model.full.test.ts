// A paper's puzzle editor works on a series at random, and a plain list of its days says what the file must then hold.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';

interface Stored {
  readonly name: string;
  readonly date?: string;
  readonly rows: string[];
}

const DAY_MS = 86_400_000;
const FIRST_MONDAY = Date.parse('2031-01-06');
const ACTIONS = ['extend', 'replace', 'clear', 'swap', 'move', 'update', 'restore', 'export', 'print'] as const;
const ROUNDS = 6;

/** The date of the paper's nth issue from the first Monday. It has none on Sundays. */
const dateOf = (issue: number): string =>
  new Date(FIRST_MONDAY + (issue + Math.floor(issue / 6)) * DAY_MS).toISOString().slice(0, 10);
const gridOf = ({ rows }: Stored): string => rows.join('/');

class Desk {
  readonly cwd = scratchFolder();
  /** The grid of each day by its number, less one. An empty day has none. */
  days: (string | undefined)[] = [];
  /** The issues in which No. 1 appears, and which is out today. */
  start = 0;
  today = 3;
  readonly made = new Set<string>();

  run(command: string, status = 0) {
    const clock = `data:text/javascript,Date.now = () => ${Date.parse(dateOf(this.today)) + DAY_MS / 2}`;
    const result = hashi(command.split(' '), { cwd: this.cwd, nodeFlags: ['--import', clock] });
    expect(result.status, `${command}\n${result.stderr}`).toBe(status);
    return result;
  }

  read = (name = 'd.json'): string => readFileSync(join(this.cwd, name), 'utf8');
  stored = (name?: string): Stored[] => JSON.parse(this.read(name)).puzzles;
  date = (index: number): string => dateOf(this.start + index);
  filled = (): number[] => [...this.days.keys()].filter((index) => this.days[index]);
  expected = (index: number): Stored => ({
    name: `No. ${index + 1}`,
    date: this.date(index),
    rows: this.days[index]!.split('/'),
  });

  /** A change to a day that has come must be refused first. */
  change(command: string, indexes: readonly number[]) {
    if (!indexes.some((index) => this.days[index] && this.start + index <= this.today)) return this.run(command);
    const before = this.read();
    this.run(command, 1);
    expect(this.read()).toBe(before);
    return this.run(`${command} --force`);
  }

  /** Notes the puzzle that has just been made for a day, which must be new and of its weekday's size. */
  learn(index: number): void {
    const puzzle = this.stored().find(({ date }) => date === this.date(index))!;
    expect([this.made.has(gridOf(puzzle)), puzzle.rows[0].length]).toEqual([
      false,
      (this.start + index) % 6 === 5 ? 9 : 7,
    ]);
    this.made.add((this.days[index] = gridOf(puzzle)));
  }

  check(): void {
    const stored = this.stored();
    expect(stored.filter(({ date }) => date)).toEqual(this.filled().map(this.expected));
    expect(stored.map(gridOf).sort()).toEqual([...this.made].sort());
  }
}

type Action = (desk: Desk, index: number, other: number) => void;

const PERFORM: Record<(typeof ACTIONS)[number], Action> = {
  extend(desk, _, other) {
    const length = desk.days.length + 1 + (other % 9);
    desk.run(`schedule extend d.json --until ${desk.date(length - 1)} --seed 1`);
    for (let index = 0; index < length; index++) if (!desk.days[index]) desk.learn(index);
  },
  replace(desk, index) {
    const { stdout } = desk.change(`schedule replace d.json ${desk.date(index)} --seed 1`, [index]);
    const next = desk.filled().find((other) => other > index);
    expect(stdout).toContain(`of ${desk.date(index)}${next ? ` and ${desk.date(next)}` : ''} again`);
    desk.learn(index);
  },
  clear(desk, index) {
    desk.change(`schedule clear d.json ${desk.date(index)}`, [index]);
    desk.days[index] = undefined;
  },
  swap(desk, index, other) {
    const second = (index + 1 + (other % (desk.days.length - 1))) % desk.days.length;
    desk.change(`schedule swap d.json ${desk.date(index)} ${desk.date(second)}`, [index, second]);
    [desk.days[index], desk.days[second]] = [desk.days[second], desk.days[index]];
  },
  move(desk, _, other) {
    const start = desk.start + (other % 2 ? 6 : 1 + (other % 5));
    desk.change(`schedule move d.json --from ${dateOf(start)}`, desk.filled());
    desk.start = start;
  },
  update(desk, index) {
    desk.run(`schedule replace d.json ${desk.date(index)} --seed 2 --force -o theirs.json`);
    expect(desk.run('schedule update d.json theirs.json').stdout.match(/^\S+(?= {2})/gm)).toEqual([desk.date(index)]);
    desk.change('schedule update d.json theirs.json --take all', [index]);
    desk.learn(index);
  },
  /** Goes back to a copy from before a correction. */
  restore(desk, index, other) {
    writeFileSync(join(desk.cwd, 'backup.json'), desk.read());
    const grid = desk.days[index];
    PERFORM.replace(desk, index, other);
    desk.change('schedule update d.json backup.json --take all', [index]);
    desk.days[index] = grid;
  },
  export(desk) {
    const [first, last] = [desk.filled()[0], desk.filled().at(-1)!];
    desk.today = Math.max(desk.today, desk.start + first);
    const due = desk.filled().filter((index) => desk.start + index <= desk.today);
    if (desk.start + last > desk.today)
      expect(desk.run('embed d.json -o bare', 2).stderr).toContain('[future-puzzles]');
    expect(existsSync(join(desk.cwd, 'bare'))).toBe(false);
    desk.run('embed d.json -o site --until today');
    expect(desk.stored('site/puzzles.json')).toEqual(due.map(desk.expected));
  },
  /** The panel must be the one that a file of just this day and the one before gives. */
  print(desk, _, other) {
    const filled = desk.filled();
    const at = 1 + (other % (filled.length - 1));
    const date = desk.date(filled[at]);
    writeFileSync(
      join(desk.cwd, 'pair.json'),
      JSON.stringify({ puzzles: filled.slice(at - 1, at + 1).map(desk.expected) }),
    );
    const [whole, pair] = ['d', 'pair'].map((name) => {
      desk.run(`panel ${name}.json -o ${name} --width 70mm --height 150mm --to svg --from ${date} --until ${date}`);
      return desk.read(`${name}/${date}.svg`);
    });
    expect(whole).toBe(pair);
  },
};

test('a long run never doubles a day, changes a number, or loses, repeats or leaks a puzzle', async () => {
  const seed = Number(process.env.FUZZ_SEED ?? 1);
  const orders = await fc.sample(fc.shuffledSubarray([...ACTIONS], { minLength: ACTIONS.length }), {
    seed,
    numRuns: ROUNDS,
  });
  const numbers = await fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 2 * ROUNDS * ACTIONS.length });
  const desk = new Desk();
  desk.run(
    `generate --week mon-fri:easy:7x7,sat:easy:9x7 --timezone UTC --from ${dateOf(0)} --count 12 --seed 1 -o d.json`,
  );
  for (let index = 0; index < 12; index++) desk.learn(index);
  for (const action of orders.flat()) {
    const filled = desk.filled();
    PERFORM[action](desk, filled[numbers.pop()! % filled.length], numbers.pop()!);
    desk.check();
    desk.today += numbers.length % 4 === 0 ? 1 : 0;
  }
});
