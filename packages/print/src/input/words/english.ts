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
  'see.example': 'Worked example on',
  'range.puzzles': { one: 'Puzzle {range}', other: 'Puzzles {range}' },
  'range.answers': { one: 'Answer {range}', other: 'Answers {range}' },
  'range.steps': { one: 'Step {range}', other: 'Steps {range}' },

  'rules.title': 'How to play',
  'rules.introduction':
    'Hashi, or Bridges, is a puzzle of pure logic. Each circle is an island, and your task is to join the islands up. A puzzle has one solution, and you never have to guess.',
  'rules.sheet':
    'Join the islands with straight bridges, across or down. The number on an island is how many bridges end there. Two islands share two bridges at most, no bridge crosses another or passes over an island, and in the end every island can be reached from every other.',

  'section.counting':
    'Every bridge in these puzzles can be found by counting. Start with the big numbers, and with the islands that have few neighbours.',
  'section.crossing':
    'Start with the big numbers and the corners. Each bridge that you draw fills an island or blocks a way, and that shows you the next one.',
  'section.pair-isolation':
    'Now the small numbers have something to say. When counting runs dry, look for two 1s or two 2s that face each other.',
  'section.connectivity':
    'From here on, keep an eye on the whole map. A bridge can suit every number and still be wrong, because it leaves a few islands stranded.',
  'section.island-analysis':
    'Each of these puzzles has a moment when nothing seems certain. Pick an island with few choices left and go through them one by one.',
  'section.look-ahead':
    'These are the hardest of all. Sooner or later you will have to ask “what if?” and follow the answer for a few moves. Keep your pencil light.',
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

  'patterns.title': 'Where to start',
  'patterns.introduction':
    'Some bridges are certain from the start. Draw those first, and tick off each island when it is full. An island’s neighbours are those that it can reach, and here ? stands for any number.',
  'pattern.alone': 'Only one neighbour',
  'pattern.alone.text': 'There is no choice to make. All the island’s bridges go to that neighbour.',
  'pattern.corner': 'A 4 in a corner',
  'pattern.corner.text': 'It needs a double to both its neighbours. So does a 6 to three, or an 8 to four.',
  'pattern.three': 'A 3 with two neighbours',
  'pattern.three.text':
    'Neither can take all three, so each gets at least one. The same goes for a 5 with three, or a 7 with four.',
  'pattern.beside-one': 'A 4 beside a 1',
  'pattern.beside-one.text': 'If a 4 has three neighbours and one is a 1, the other two get at least one bridge each.',
  'pattern.ones': 'Two 1s',
  'pattern.ones.text': 'They never join, or they would be cut off from the rest. Each must look elsewhere.',
  'pattern.twos': 'Two 2s',
  'pattern.twos.text': 'A double would cut them off too. So each has at least one bridge to somewhere else.',

  // These name the islands of the pictures in lessons.ts by letters, in reading order.
  'example.title': { one: 'A worked example', other: 'Worked examples' },
  'lesson.counting': 'Count it out',
  'lesson.counting.idea':
    'Compare what an island needs with what its neighbours can take. In each picture the new bridges are highlighted.',
  'lesson.counting.1': 'D is a 6 with three neighbours, so it needs a double bridge to each.',
  'lesson.counting.2': 'A is full, so both of B’s bridges go to E. C has only one neighbour, H.',
  'lesson.counting.3': 'F needs two more and H needs one. Only G is left for them.',
  'lesson.counting.4': 'E and G each need one more. Join them, and the puzzle is solved.',
  'lesson.crossing': 'Bridge by bridge',
  'lesson.crossing.idea':
    'After each bridge, see what it has filled and what it has blocked. In each picture the new bridges are highlighted.',
  'lesson.crossing.1': 'E is a 4 with only two neighbours, so it needs a double bridge to each.',
  'lesson.crossing.2': 'The bridges from D to E block the way from A to F. So A must join B, and F must join G.',
  'lesson.crossing.3': 'B and G each need one more, and each has just one neighbour left.',
  'lesson.crossing.4': 'C and H both need two more. Join them with a double, and the puzzle is solved.',
  'lesson.pair-isolation': 'Lonely pairs',
  'lesson.pair-isolation.idea':
    'Two islands may not use up all their bridges on each other, since they must reach the rest.',
  'lesson.pair-isolation.1': 'F is a 4 in a corner, so it takes two doubles. C has only one neighbour, H.',
  'lesson.pair-isolation.2':
    'H gets its other two from G, and G gets its last from E. Counting takes us no further than one bridge from A to B.',
  'lesson.pair-isolation.3': 'Could it be a double? Then A and B would both be full, with no way to the other islands.',
  'lesson.pair-isolation.4': 'So it stays single. A joins D, B joins E, and the puzzle is solved.',
  'lesson.connectivity': 'Stay connected',
  'lesson.connectivity.idea':
    'What is true of a pair is true of any group. Never draw the bridge that would finish it and cut it off.',
  'lesson.connectivity.1': 'Take the sure things first. C is a 4 in a corner, and F and H have one neighbour each.',
  'lesson.connectivity.2': 'B needs two more and A can take only one, so B joins E. Now counting has run out.',
  'lesson.connectivity.3': 'Does A join B or D? Try D. Now A, D and H are all full, and cut off from the rest.',
  'lesson.connectivity.4': 'So cross that way out. A must join B, D must join E, and the puzzle is solved.',
  'lesson.island-analysis': 'Try every way',
  'lesson.island-analysis.idea':
    'List the ways to finish one island, and drop any that fail. A bridge that all the others share is certain.',
  'lesson.island-analysis.1':
    'C has one neighbour. A is a 3 with two, so it joins both. H can get only one from E, so it joins G.',
  'lesson.island-analysis.2':
    'G needs two more, and B, F and H can each take one. Try F and H: they and G would be cut off.',
  'lesson.island-analysis.3':
    'Both of the other ways use B, so that bridge is certain. It blocks E from D, so E joins H.',
  'lesson.island-analysis.4':
    'B and H are full. So A takes its last bridge to D, G takes its last to F, and the puzzle is solved.',
  'lesson.look-ahead': 'What if?',
  'lesson.look-ahead.idea':
    'Suppose that a bridge is there, and follow it for a few moves. If that ends in trouble, you have proved that it is not.',
  'lesson.look-ahead.1': 'A and F are 3s with two neighbours, so each joins both. Then D and E cannot do without C.',
  'lesson.look-ahead.2':
    'What if A had a double to B? A would be full, so F would need a double to G. All four would be cut off.',
  'lesson.look-ahead.3': 'So that bridge stays single. A’s third must go to F, and B’s second to C.',
  'lesson.look-ahead.4': 'C is full. D joins H, E joins G, and the puzzle is solved.',

  'steps.title': 'Step by step',
  'steps.title-numbered': 'Puzzle {number}, step by step',
  'steps.count': { one: '{count} step', other: '{count} steps' },
  'steps.start': 'The puzzle',
  'steps.numbering': 'Rows are numbered down the side, and columns along the top.',
  'steps.key':
    'A dashed line means at least one bridge, with a second still possible, and a cross means none. Each step shades the line that it changes and rings the islands that it argues from.',
  'steps.not-unique': 'There are no steps, because it is not known to have exactly one solution.',
  'steps.unfinished': 'The steps shown do not reach the end of this puzzle.',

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
  'cover.hints': 'A hint for every puzzle',
  'cover.answers': 'All the answers at the back',

  // The children's design. A key that is another's with `children.` before it takes that one's place.
  'children.rules.introduction':
    'The islands need bridges, and you are the builder! Take a pencil and an eraser. There is no need to guess, because the numbers tell you where to build.',
  'children.rule.1': 'Draw a straight line to make a bridge. Go across or up and down, but never slant.',
  'children.rule.2': 'The number tells you how many bridges touch that island. A 3 needs three!',
  'children.rule.3': 'You can build two bridges side by side, but no more than two.',
  'children.rule.4': 'A bridge stops at the next island. It cannot jump over it.',
  'children.rule.5': 'A bridge cannot cross another bridge.',
  'children.rule.6': 'When you finish, you can walk to every island without getting wet!',
  'children.rules.sheet':
    'Draw straight bridges between the islands, across or up and down. The number tells you how many bridges touch that island. You can build two side by side, but no more. Bridges cannot cross or jump over an island. When you finish, you can walk to every island!',
  'children.patterns.introduction':
    'Builders have tricks! Look for these islands first, and colour each island when it has all its bridges. Neighbours are islands that a bridge can join. Here ? means any number.',
  'children.hints.introduction':
    'Stuck? Find your puzzle here. The ring and the dotted line show a good place to look.',
  'children.pattern.alone.text': 'This 2 can reach only one island, so both its bridges go there.',
  'children.pattern.corner.text': 'It can go only two ways. Build two bridges each way: 2 and 2 make 4!',
  'children.pattern.three.text':
    'Three bridges will not fit on one side. So build one each way, and find the last one later.',
  'children.pattern.beside-one.text':
    'The 1 can take only one bridge. That leaves three or more, so build one to each of the others.',
  'children.pattern.ones.text': 'Never join two 1s, or nobody could get off them! The × means no bridge here.',
  'children.pattern.twos.text':
    'Two bridges between them would leave them stuck too. So each 2 builds one to another island.',
  'children.example.title': { one: 'Let’s solve one!', other: 'Let’s solve some!' },
  'children.lesson.counting': 'Count the bridges',
  'children.lesson.counting.idea':
    'Let’s solve one together! Look at the islands with a ring. New bridges have a white glow.',
  'children.lesson.counting.1': 'D needs 6 bridges and can go three ways. Build two each way: 2 and 2 and 2 make 6!',
  'children.lesson.counting.2': 'A is full, so B builds both its bridges to E. C can only reach H. Build two there.',
  'children.lesson.counting.3': 'F needs two more. H needs one more. Build them all to G.',
  'children.lesson.counting.4': 'E and G each need one more. Join them. You did it!',
  'children.lesson.crossing': 'Bridge by bridge',
  'children.lesson.crossing.idea':
    'Let’s solve one together! Look at the islands with a ring. New bridges have a white glow, and × means no bridge.',
  'children.lesson.crossing.1': 'E needs 4 bridges and can go only two ways. Build two each way.',
  'children.lesson.crossing.2': 'Now bridges are in the way, and A cannot reach F. So join A to B, and F to G.',
  'children.lesson.crossing.3': 'B needs one more, and so does G. Each has only one way left. Build there!',
  'children.lesson.crossing.4': 'C and H each need two more. Join them with two bridges. You did it!',
  'children.lesson.pair-isolation': 'Don’t get stuck!',
  'children.lesson.pair-isolation.idea':
    'Two islands must not use all their bridges on each other. Nobody could get off them!',
  'children.lesson.pair-isolation.1': 'F needs 4, so build two each way. C can only reach H. Build one there.',
  'children.lesson.pair-isolation.2':
    'Build two from H to G, and one from G to E. A needs 2, but D has room for only one. So join A to B.',
  'children.lesson.pair-isolation.3':
    'Can we build a second bridge from A to B? Oh no! They are both full, and nobody can get off.',
  'children.lesson.pair-isolation.4': 'So one is enough. Join A to D, and B to E. You did it!',
  'children.lesson.connectivity': 'Leave nobody out',
  'children.lesson.connectivity.idea': 'Three or more islands can get stuck too. Always leave them a way out!',
  'children.lesson.connectivity.1':
    'Start with the easy ones. C needs 4, so build two each way. F and H can each go only one way.',
  'children.lesson.connectivity.2': 'B needs two more, but A has room for only one. So join B to E.',
  'children.lesson.connectivity.3':
    'Should A go to B or to D? Try D. Oh no! A, D and H are full, and nobody can get off.',
  'children.lesson.connectivity.4': 'Put an × there. Join A to B, and D to E. You did it!',
  'children.lesson.island-analysis': 'Try every way',
  'children.lesson.island-analysis.idea':
    'Not sure what an island needs? Try each way in your head, and see which ones work.',
  'children.lesson.island-analysis.1':
    'C can go only one way. A needs 3, so build one each way. H needs 2, and E has room for only one. So join H to G.',
  'children.lesson.island-analysis.2':
    'G needs two more. It can pick from B, F and H. Try F and H. Oh no! Nobody can get off those three.',
  'children.lesson.island-analysis.3': 'So G must pick B. Build that bridge. Now E cannot reach D, so join E to H.',
  'children.lesson.island-analysis.4': 'B and H are full. Build one more from A to D, and one from G to F. You did it!',
  'children.lesson.look-ahead': 'What if?',
  'children.lesson.look-ahead.idea':
    'Pretend to build a bridge, and see what happens next. If it goes wrong, that bridge cannot be there!',
  'children.lesson.look-ahead.1': 'A and F each need 3, so build one each way. D and E each need a bridge to C.',
  'children.lesson.look-ahead.2':
    'Pretend that A has two bridges to B. Then F needs two to G. Oh no! Nobody can get off these four.',
  'children.lesson.look-ahead.3': 'So one is enough there. Build one more from A to F, and one from B to C.',
  'children.lesson.look-ahead.4': 'C is full. Join D to H, and E to G. You did it!',
  'children.section.counting': 'You can find every bridge by counting. Start with the big numbers!',
  'children.section.crossing': 'Start with the big numbers and the corners. Each bridge helps you find the next one!',
  'children.section.pair-isolation':
    'Now the small numbers can help you. Look for two 1s or two 2s that face each other.',
  'children.section.connectivity': 'Look at the whole map now. Don’t leave any islands stuck on their own!',
  'children.section.island-analysis': 'These are tricky! Pick one island, and try each way in your head.',
  'children.section.look-ahead':
    'These are the hardest of all! Ask “what if?”, and draw lightly so that you can rub it out.',
  'children.hint.count': 'The {clue} needs a bridge here.',
  'children.cover.headline': 'Can you build the bridges?',
  'children.cover.text':
    'The islands need a bridge builder! Read the numbers, draw the bridges, and join every island to the rest. Children practise counting and careful thinking as they play, and all they need is a pencil.',
  'children.belongs': 'This book belongs to',
  'children.colour': 'Colour in the picture!',
  'children.name': 'Name',
  'children.date': 'Date',
  'children.star': 'Solved it? Colour the star!',
  'children.chart': 'My treasure map',
  'children.chart.text': 'Each time you solve a puzzle, colour the island with its number. Can you reach the treasure?',
  'children.certificate': 'Certificate',
  'children.solved': 'has solved the puzzles in “{title}” and is now a',
  'children.rank': 'Champion Bridge Builder',
  'children.signed': 'Signed',

  'panel.rules':
    'Join all the islands into one network with straight bridges, single or double, that never cross. Each number tells how many bridges end there.',
  'panel.previous': 'Previous solution',
} as const satisfies Record<string, Message>;

export type BookDictionary = Readonly<Record<keyof typeof english, Message>>;
