import type { Message } from './message.ts';

/** The rules, the levels and the steps in English. Another language is a dictionary with the same keys. */
export const english = {
  'level.easy': 'Easy',
  'level.normal': 'Normal',
  'level.medium': 'Medium',
  'level.hard': 'Hard',
  'level.crazy': 'Crazy',
  'level.fiendish': 'Fiendish',
  'level.ungraded': 'Ungraded',

  'rule.1': 'Join the islands with straight bridges, across or down.',
  'rule.2': 'An island’s number says how many bridges end there.',
  'rule.3': 'Two islands share at most two bridges. A double counts as two.',
  'rule.4': 'A bridge ends at the first island that it meets.',
  'rule.5': 'Bridges never cross.',
  'rule.6': 'In the end, all the islands form one network.',

  'technique.counting': 'Counting',
  'technique.counting.about':
    'What an island’s other lines cannot bring, this one must. What they already bring, it cannot.',
  'technique.crossing': 'Crossing',
  'technique.crossing.about': 'A bridge blocks every line that would cross it.',
  'technique.pair-isolation': 'Pair isolation',
  'technique.pair-isolation.about': 'Two 1s never join, and two 2s never join twice: they would be cut off.',
  'technique.connectivity': 'Connectivity',
  'technique.connectivity.about': 'Never finish a group that is cut off. A group with one way out must take it.',
  'technique.island-analysis': 'Island analysis',
  'technique.island-analysis.about':
    'List the ways to finish one island, drop those that fail at once, and see what the rest share.',
  'technique.look-ahead': 'Look-ahead',
  'technique.look-ahead.about': 'Suppose a count for one line and follow it through. If that ends badly, rule it out.',

  'name.island': 'the {clue} at row {row}, column {col}',
  'name.across': 'row {row} from column {from} to {to}',
  'name.down': 'column {col} from row {from} to {to}',

  // What a line is found to carry, named by its place or by the island at its other end.
  'line.none': '{line} stays empty',
  'line.one': '{line} has exactly one bridge',
  'line.two': '{line} has a double bridge',
  'line.some': '{line} has at least one bridge',
  'line.few': '{line} has at most one bridge',
  'to.none': 'no bridge to {partner}',
  'to.one': 'exactly one bridge to {partner}',
  'to.two': 'a double bridge to {partner}',
  'to.some': 'at least one bridge to {partner}',
  'to.few': 'at most one bridge to {partner}',

  'step.cap-alone': '{island} takes a single bridge in all: {result}.',
  'step.finished': '{island} has all its bridges: {result}.',
  'step.crossing': 'The bridge in {blocker} is in the way, so {result}.',
  'step.pair-ones': 'Joining two 1s would cut them off from the rest, so {result}.',
  'step.pair-twos': 'A double between two 2s would cut them off from the rest, so {result}.',
  'step.exit': {
    one: '{island} has only one way to join the rest, so {result}.',
    other: 'The group of {count} islands with {island} has only one way out, so {result}.',
  },

  'why.crossed': 'the bridges in {first} and in {second} would cross',
  'why.sealed': {
    one: '{island} would be cut off',
    other: 'a group of {count} islands with {island} would be cut off',
  },
  'why.sentence': '{why}.',

  // Frames name islands by letters. A `.plain` message is a frame's wording of the one without that ending.
  'name.letter': '{letter}',
  'name.between': 'line {from}{to}',
  'step.floor.plain': '{island} needs {clue}. Its other lines can take only {count}, so it has {result}.',
  'step.only-partner.plain': '{island} needs {clue} and can reach just one island, so it has {result}.',
  'step.all-doubles.plain': '{island} needs {clue}. That takes a double on every open side, so it has {result}.',
  'step.cap.plain': '{island} needs {clue} and has {count} elsewhere, so it has {result}.',
  'why.over.plain': '{island} would have {count} bridges, but needs only {clue}',
  'why.short.plain': '{island} needs {clue}, but could get only {count}',
  'frame.ways': 'There are {count} ways to finish {island}. Try each in turn.',
  'frame.way-fails': 'Way {number} fails: {why}.',
  'frame.way-works': 'Way {number} is still possible.',
  'frame.ways-agree': 'In every way that is left, {island} has {result}.',
  'frame.suppose': 'Suppose that {supposed}.',
  'frame.suppose-fails': 'If {supposed}, {why}.',
  'frame.refuted': 'That cannot be, so {result}.',

  // A step in one sentence, with no picture.
  'list.and': '{first}, and {second}',
  'step.all-doubles': '{island} needs a double on every line that it can use: {result}.',
  'step.only-partner': '{island} has only one partner that it can reach: {result}.',
  'step.floor': {
    one: '{island} can get at most {count} bridge from its other lines: {result}.',
    other: '{island} can get at most {count} bridges from its other lines: {result}.',
  },
  'step.cap': {
    one: '{island} already has {count} bridge on its other lines: {result}.',
    other: '{island} already has {count} bridges on its other lines: {result}.',
  },
  'step.seal': { other: 'Filling this line would finish a group of {count} islands and cut it off, so {result}.' },
  'step.island-analysis': {
    one: 'Of the {ways} ways to finish {island}, one fails, because {why}. That leaves {result}.',
    other: 'Of the {ways} ways to finish {island}, {count} fail, the first because {why}. That leaves {result}.',
  },
  'step.look-ahead': {
    one: 'Suppose that {supposed}. One step later, {why}. So {result}.',
    other: 'Suppose that {supposed}. After {count} steps, {why}. So {result}.',
  },
  'step.look-ahead-at-once': 'Suppose that {supposed}. Then {why}. So {result}.',
  'why.over': '{island} would have too many bridges',
  'why.short': '{island} could not get enough bridges',
} as const satisfies Record<string, Message>;

export type TextKey = keyof typeof english;

/** The messages that no board shows: those of `stepSentence`, and a level of the books' ladder. */
export const OFF_BOARD_KEYS = [
  'list.and',
  'step.all-doubles',
  'step.only-partner',
  'step.floor',
  'step.cap',
  'step.seal',
  'step.island-analysis',
  'step.look-ahead',
  'step.look-ahead-at-once',
  'why.over',
  'why.short',
  'level.medium',
] as const;

export type BoardKey = Exclude<TextKey, (typeof OFF_BOARD_KEYS)[number]>;

export type Dictionary = Readonly<Record<TextKey, Message>>;
