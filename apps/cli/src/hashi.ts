import { type Commands, main } from './main.ts';

/** In the order that the help lists them. Loading is most of a short run, so each is loaded only if it is needed. */
const COMMANDS: Commands = {
  check: async () => (await import('./commands/check.ts')).addCheck,
  grade: async () => (await import('./commands/grade.ts')).addGrade,
  generate: async () => (await import('./commands/generate.ts')).addGenerate,
  number: async () => (await import('./commands/number.ts')).addNumber,
  repair: async () => (await import('./commands/repair.ts')).addRepair,
  convert: async () => (await import('./commands/convert.ts')).addConvert,
  embed: async () => (await import('./commands/embed.ts')).addEmbed,
  book: async () => (await import('./commands/book.ts')).addBook,
  panel: async () => (await import('./commands/panel.ts')).addPanel,
  editor: async () => (await import('./commands/editor.ts')).addEditor,
};

void main(process.argv.slice(2), COMMANDS);
