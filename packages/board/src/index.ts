export { HashiBoard, type NewGameOptions, type SavedGame } from './elements/board.ts';
export { defineBoard } from './elements/define.ts';
export type {
  ChangeDetail,
  EndDetail,
  ErrorDetail,
  GameDetail,
  HashiEventMap,
  MistakeDetail,
  Status,
} from './events.ts';
export type { MessageKey, Messages } from './locales/en.ts';
export { registerLanguage } from './locales/register.ts';
