import { DICTIONARIES, english, type Language, type Message, OFF_BOARD_KEYS } from '@hashi-kit/engine/internal/text';
import * as check from '../features/check/messages.ts';
import * as collection from '../features/collection/messages.ts';
import * as generate from '../features/generate/messages.ts';
import * as groups from '../features/groups/messages.ts';
import * as help from '../features/help/messages.ts';
import * as hints from '../features/hints/messages.ts';
import * as learn from '../features/learn/messages.ts';
import * as options from '../features/options/messages.ts';
import * as print from '../features/print/messages.ts';
import * as share from '../features/share/messages.ts';
import * as solution from '../features/solution/messages.ts';
import * as sound from '../features/sound/messages.ts';
import * as statistics from '../features/statistics/messages.ts';
import * as transfer from '../features/transfer/messages.ts';
import * as trial from '../features/trial/messages.ts';
import * as viewport from '../features/viewport/messages.ts';
import * as core from './core.ts';

/** The board's strings in English, the only language in the element's script. */
export const messages = {
  ...forBoard(english),
  ...core.en,
  ...check.en,
  ...groups.en,
  ...options.en,
  ...trial.en,
  ...viewport.en,
  ...collection.en,
  ...generate.en,
  ...help.en,
  ...hints.en,
  ...learn.en,
  ...print.en,
  ...share.en,
  ...solution.en,
  ...sound.en,
  ...transfer.en,
  ...statistics.en,
};

/** The name of one of the board's strings. */
export type MessageKey = keyof typeof messages;

/** Every string of the board in one language. */
export type Messages = Readonly<Record<MessageKey, Message>>;

/** The languages that have a script of their own. All are model-translated. */
export const TRANSLATED = ['de', 'es', 'fr', 'ja'] as const;

/** For the build and for tests. Calling it from the element would put every language into the script. */
export function messagesIn(tag: Language): Messages {
  const sources = [
    DICTIONARIES,
    core,
    check,
    groups,
    options,
    trial,
    viewport,
    collection,
    generate,
    help,
    hints,
    learn,
    print,
    share,
    solution,
    sound,
    transfer,
    statistics,
  ];
  return forBoard(Object.assign({}, ...sources.map((source) => source[tag])) as Messages);
}

function forBoard<Words extends object>(words: Words): Omit<Words, (typeof OFF_BOARD_KEYS)[number]> {
  return Object.fromEntries(Object.entries(words).filter(([key]) => !OFF_BOARD_KEYS.includes(key as never))) as Words;
}
