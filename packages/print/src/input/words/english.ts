import type { Message } from '@hashi-kit/engine/internal/text';

/** The words of books, covers and panels. Those for rules, levels and steps are the engine's. */
export const english = {
  // A language tag. It decides plural forms, capitals, lists and dates.
  language: 'en-GB',

  'book.title': 'Hashi',
  'book.volume': 'Volume {number}',
  'book.by': 'by {name}',
  'book.number': 'No. {number}',
  'book.page': 'p. {page}',
  'book.copyright': 'Copyright © {holder}',
  'book.fonts': 'Set in {fonts}.',
  'book.contents': 'Contents',
  'book.notes': 'Notes',
  'book.puzzles': 'The puzzles',
  'book.answers': { one: 'Answer', other: 'Answers' },

  'see.puzzle': 'Puzzle',
  'see.answer': 'Answer',
  'see.hint': 'Hint',
  'range.puzzles': { one: 'Puzzle {range}', other: 'Puzzles {range}' },
  'range.answers': { one: 'Answer {range}', other: 'Answers {range}' },
  'range.steps': { one: 'Step {range}', other: 'Steps {range}' },

  'rules.title': 'How to play',
  'rules.introduction':
    'Hashi, or Bridges, is a puzzle of pure logic. Each circle is an island, and your task is to join the islands up. A puzzle has one solution, and you never have to guess.',
  'rules.sheet':
    'Join the islands with straight bridges, across or down. The number on an island is how many bridges end there. Two islands share two bridges at most, no bridge crosses another or passes over an island, and in the end every island can be reached from every other.',

  'section.new': 'New at this level',
  'section.rest': 'More puzzles',

  'hints.title': 'Hints',
  'hints.introduction':
    'Stuck? Each hint points to its puzzle’s hardest place, so first draw all the bridges that you can. Count rows from the top and columns from the left.',
  'hint.island': 'Row {row}, column {col}',
  'hint.across': 'Row {row}, columns {from}–{to}',
  'hint.down': 'Column {col}, rows {from}–{to}',
  'hint.count': 'The {clue} would fall short without this line.',
  'hint.ones': 'Joining these 1s would cut them off.',
  'hint.twos': 'A double would cut these 2s off.',
  'hint.seal-1': 'A bridge here would cut a group off.',
  'hint.seal-2': 'A double here would cut a group off.',
  'hint.exit': 'This is a group’s only way out.',
  'hint.ways': 'Try each way to finish this island.',
  'hint.try-0': 'Try no bridge here. What goes wrong?',
  'hint.try-1': 'Try a single here. What goes wrong?',
  'hint.try-2': 'Try a double here. What goes wrong?',
  'hint.bridge': 'There is a bridge here.',
  'hint.double': 'There is a double bridge here.',

  'example.title': 'A worked example',
  'example.introduction': 'Here is a small puzzle, solved from start to finish.',
  'steps.title': 'Step by step',
  'steps.title-numbered': 'Puzzle {number}, step by step',
  'steps.count': { one: '{count} step', other: '{count} steps' },
  'steps.start': 'The puzzle',
  'steps.numbering': 'Rows are numbered down the side, and columns along the top.',
  'steps.key':
    'A dashed line means at least one bridge, with a second still possible, and a cross means none. Each step shades the line that it changes and rings the islands that it argues from.',
  'steps.not-unique': 'There are no steps, because it is not known to have exactly one solution.',
  'steps.unfinished': 'The steps shown do not reach the end of this puzzle.',
  'steps.more': { one: '{count} more {technique} step', other: '{count} more {technique} steps' },
  'steps.then-solved': '{steps}. The puzzle is solved.',
  'steps.then-stuck': '{steps}. Now something new is needed.',

  'cover.kind': 'Hashi · Bridges',
  'cover.puzzles': { one: 'puzzle', other: 'puzzles' },
  'cover.count': { one: '{count} puzzle', other: '{count} puzzles' },
  'cover.levels': '{first} to {last}',
  'cover.large-print': 'Large print',
  'cover.headline': 'Can you connect the islands?',
  'cover.text':
    'Hashi, or Bridges, is the Japanese puzzle of pure logic. Join the islands with bridges until every number is met and all the islands form one network. The rules take a minute to learn, and all you need is a pencil.',
  'cover.sizes': 'Grids from {first} to {last}',
  'cover.size': 'Grids of {size}',
  'cover.unique': 'Each has exactly one solution',
  'cover.answers': 'All the answers at the back',

  'panel.rules':
    'Join all the islands into one network with straight bridges, single or double, that never cross. Each number tells how many bridges end there.',
  'panel.previous': 'Previous solution',
} as const satisfies Record<string, Message>;

export type BookDictionary = Readonly<Record<keyof typeof english, Message>>;
