import { boundsAfter } from '../deduce/replay.ts';
import type { Contradiction, LineBounds, Step, Technique } from '../deduce/step.ts';
import { type Counts, findLine, type Graph, islandAt, otherEnd } from '../rules/graph.ts';
import type { Cell } from '../rules/puzzle.ts';
import type { BoardKey } from './english.ts';
import type { Translate } from './message.ts';
import { amountOf, capitalised } from './sentence.ts';

/** A message and its values, some of which are messages themselves. */
export interface Phrase {
  readonly key: BoardKey;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

/** `lit` is what a frame speaks of, and `wrong` is what breaks a rule. */
export type Emphasis = 'lit' | 'wrong';

export interface FrameLine {
  readonly line: number;
  readonly min: number;
  readonly max: number;
  /** These bounds hold only under a supposition. */
  readonly supposed: boolean;
  readonly emphasis?: Emphasis;
}

export interface FrameIsland {
  readonly island: number;
  readonly letter?: string;
  readonly emphasis?: Emphasis;
}

/** One picture of an explanation, with its words. It lists only what differs from the board before the step. */
export interface Frame {
  readonly technique: Technique;
  readonly words: Phrase;
  readonly islands: readonly FrameIsland[];
  readonly lines: readonly FrameLine[];
}

/** The fewest and the most bridges of every line. */
export interface AllBounds {
  readonly min: Counts;
  readonly max: Counts;
}

export function frameSentence({ words }: Pick<Frame, 'words'>, t: Translate<BoardKey>): string {
  const say = ({ key, values = {} }: Phrase): string =>
    t(
      key,
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, typeof value === 'object' ? say(value) : value]),
      ),
    );
  return capitalised(say(words));
}

/**
 * The whole reason for a step, from the bounds before it. Islands get letters as they are first named; `named` lists
 * them, so that several steps can share their letters.
 */
export function framesOf(graph: Graph, before: AllBounds, step: Step, named: number[] = []): Frame[] {
  const { clues, first, second, linesAt } = graph;
  const frames: Frame[] = [];
  const supposed = new Map<number, Pick<LineBounds, 'min' | 'max'>>();
  // What the frame that is being built shows.
  const islands = new Map<number, FrameIsland>();
  const lines = new Map<number, FrameLine>();

  const indexOf = (cell: Cell): number => islandAt(graph.puzzle, cell);
  const boundsOf = (line: number): Pick<LineBounds, 'min' | 'max'> =>
    supposed.get(line) ?? { min: before.min[line], max: before.max[line] };
  const showLine = (line: number, emphasis = lines.get(line)?.emphasis): void => {
    const { min, max } = boundsOf(line);
    lines.set(line, { line, min, max, supposed: supposed.has(line), emphasis });
  };
  const showIsland = (island: number, emphasis: Emphasis): void => {
    islands.set(island, { ...islands.get(island), island, emphasis });
    for (const line of linesAt[island]) showLine(line);
  };
  const letterOf = (island: number): string => {
    if (!named.includes(island)) named.push(island);
    const nth = named.indexOf(island);
    const letter = String.fromCharCode(65 + (nth % 26)) + (Math.floor(nth / 26) || '');
    islands.set(island, { ...islands.get(island), island, letter });
    return letter;
  };
  const nameIsland = (island: number): Phrase => ({ key: 'name.letter', values: { letter: letterOf(island) } });
  const nameLine = (line: number, emphasis: Emphasis = 'lit'): Phrase => {
    showLine(line, emphasis);
    const [from, to] = [letterOf(first[line]), letterOf(second[line])].sort();
    return { key: 'name.between', values: { from, to } };
  };
  const subject = (island: number, emphasis: Emphasis = 'lit'): Phrase['values'] => {
    showIsland(island, emphasis);
    return { island: nameIsland(island), clue: clues[island] };
  };
  /** States a line's new bounds, seen from one of its islands if that is given. */
  const conclude = (change: LineBounds, from?: number): Phrase => {
    const line = findLine(graph, change.line);
    const isSupposing = supposed.size > 0;
    if (isSupposing) supposed.set(line, change);
    const words: Phrase =
      from === undefined
        ? { key: `line.${amountOf(change)}`, values: { line: nameLine(line) } }
        : { key: `to.${amountOf(change)}`, values: { partner: nameIsland(otherEnd(graph, line, from)) } };
    lines.set(line, { line, min: change.min, max: change.max, supposed: isSupposing, emphasis: 'lit' });
    return words;
  };
  const addFrame = (key: BoardKey, values: Phrase['values']): void => {
    for (const line of supposed.keys()) showLine(line);
    frames.push({
      technique: step.technique,
      words: { key, values },
      islands: [...islands.values()],
      lines: [...lines.values()],
    });
    islands.clear();
    lines.clear();
  };

  const explainFailure = (failure: Contradiction): Phrase => {
    if (failure.kind === 'crossed') {
      const [one, other] = failure.lines.map((line) => nameLine(findLine(graph, line), 'wrong'));
      return { key: 'why.crossed', values: { first: one, second: other } };
    }
    if (failure.kind === 'sealed') {
      const group = failure.group.map(indexOf);
      for (const island of group) islands.set(island, { ...islands.get(island), island, emphasis: 'wrong' });
      const island = group.find((each) => named.includes(each)) ?? group[0];
      return { key: 'why.sealed', values: { island: nameIsland(island), count: group.length } };
    }
    const island = indexOf(failure.island);
    const count = linesAt[island].reduce(
      (sum, line) => sum + boundsOf(line)[failure.kind === 'over' ? 'min' : 'max'],
      0,
    );
    return { key: `why.${failure.kind}.plain`, values: { ...subject(island, 'wrong'), count } };
  };

  const explain = ({ technique, changes, evidence }: Step): void => {
    const [change] = changes;
    const line = findLine(graph, change.line);
    if (technique === 'counting') {
      const { kind, othersMin, othersMax } = evidence;
      const island = indexOf(evidence.island);
      const isCap = kind === 'cap' || kind === 'finished';
      const key =
        kind === 'finished'
          ? 'step.finished'
          : isCap && othersMin === 0
            ? 'step.cap-alone'
            : (`step.${kind}.plain` as const);
      addFrame(key, { ...subject(island), count: isCap ? othersMin : othersMax, result: conclude(change, island) });
    } else if (technique === 'crossing') {
      addFrame('step.crossing', { blocker: nameLine(findLine(graph, evidence.blocker)), result: conclude(change) });
    } else if (technique === 'pair-isolation') {
      for (const island of [first[line], second[line]]) islands.set(island, { island, emphasis: 'lit' });
      addFrame(evidence.clue === 1 ? 'step.pair-ones' : 'step.pair-twos', { result: conclude(change) });
    } else if (technique === 'connectivity' && evidence.kind === 'exit') {
      const group = evidence.group.map(indexOf);
      for (const island of group) showIsland(island, 'lit');
      const island = nameIsland(group.includes(first[line]) ? first[line] : second[line]);
      addFrame('step.exit', { island, count: group.length, result: conclude(change) });
    } else if (technique === 'island-analysis') {
      const island = indexOf(evidence.island);
      addFrame('frame.ways', { ...subject(island), count: evidence.ways.length });
      evidence.ways.forEach(({ counts, contradiction }, nth) => {
        evidence.lines.forEach((ends, at) => {
          const each = findLine(graph, ends);
          if (before.min[each] === before.max[each]) return;
          supposed.set(each, { min: counts[at], max: counts[at] });
          for (const other of counts[at] > 0 ? graph.crossings[each] : []) {
            if (before.max[other] > 0) supposed.set(other, { min: 0, max: 0 });
          }
        });
        const values = { ...subject(island), number: nth + 1 };
        if (contradiction) addFrame('frame.way-fails', { ...values, why: explainFailure(contradiction) });
        else addFrame('frame.way-works', values);
        supposed.clear();
      });
      for (const each of changes) addFrame('frame.ways-agree', { ...subject(island), result: conclude(each, island) });
    } else {
      // A group that must not be sealed is a look-ahead with no chain.
      const isLookAhead = technique === 'look-ahead';
      const count = isLookAhead ? evidence.supposed : change.max + 1;
      const supposition = { ...change, min: count, max: count };
      supposed.set(line, supposition);
      const values = { supposed: conclude(supposition) };
      if (isLookAhead) {
        addFrame('frame.suppose', values);
        evidence.chain.forEach(explain);
        addFrame('why.sentence', { why: explainFailure(evidence.contradiction) });
      } else
        addFrame('frame.suppose-fails', { ...values, why: explainFailure({ kind: 'sealed', group: evidence.group }) });
      supposed.clear();
      addFrame('frame.refuted', { result: conclude(change) });
    }
  };
  explain(step);
  return frames;
}

/** Whether a step only says what any player sees: an island is full or nearly so, or a bridge is in the way. */
export function isObvious({ technique }: Step): boolean {
  return technique === 'counting' || technique === 'crossing';
}

/**
 * Explains the last of the steps that lead on from a player's bridges. An earlier step comes first if the reason
 * needs it, unless `isKnown` says that the player can see it already.
 */
export function hintFrames(graph: Graph, counts: Counts, steps: readonly Step[], isKnown = isObvious): Frame[] {
  const bounds = { min: counts, max: graph.first.map(() => 2) };
  // Every step but the last only lowers maximums. Each is noted with the values that it replaces.
  const history = steps.map((step) =>
    step.changes.map((change) => {
      const line = findLine(graph, change.line);
      const was = bounds.max[line];
      bounds.max[line] = change.max;
      return { change, line, was };
    }),
  );

  const needed = new Set<number>();
  const named: number[] = [];
  const frames: Frame[] = [];
  for (let at = steps.length - 1; at >= 0; at--) {
    for (const { line, was } of history[at]) bounds.max[line] = was;
    const isLast = at === steps.length - 1;
    const used = history[at].filter(({ change, line }) => (isLast ? change.min > counts[line] : needed.delete(line)));
    if (used.length === 0) continue;
    const step = { ...steps[at], changes: used.slice(0, isLast ? 1 : undefined).map(({ change }) => change) };
    if (!isLast && isKnown(step)) continue;
    if (isLast && step.technique === 'counting') {
      // Claim no more than this count shows. The line's maximum may be lower for a reason that is not given.
      const { island, othersMin } = step.evidence;
      step.changes = [{ ...step.changes[0], max: Math.min(2, island.clue! - othersMin) }];
    }
    const added = framesOf(graph, bounds, step, named);
    frames.unshift(...added);
    for (const { line, emphasis } of added.flatMap(({ lines }) => lines)) {
      // A count does not depend on the line that it decides.
      if (!emphasis || !isObvious(step)) needed.add(line);
    }
  }
  return frames;
}

/** The frames of every step of a solve from the empty board. Each step has letters of its own. */
export function traceFrames(graph: Graph, steps: readonly Step[]): Frame[][] {
  const bounds = boundsAfter(graph, []);
  return steps.map((step) => {
    const frames = framesOf(graph, bounds, step);
    for (const { line, min, max } of step.changes) {
      const index = findLine(graph, line);
      [bounds.min[index], bounds.max[index]] = [min, max];
    }
    return frames;
  });
}

/** Every island that these frames name, once, with its letter. */
export function lettersOf(frames: readonly Pick<Frame, 'islands'>[]): FrameIsland[] {
  const lettered = frames.flatMap(({ islands }) => islands).filter(({ letter }) => letter);
  return [...new Map(lettered.map(({ island, letter }) => [island, { island, letter }])).values()];
}
